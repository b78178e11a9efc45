"""Publishes a site as one unprivileged account, serves it as another, and reads it in Chromium.

Only root can change accounts, so for anyone else both are their own. To see the pages, set
PROSPECTOR_SCREENSHOTS to a folder."""
import os
import shutil
import subprocess
import urllib.parse
import urllib.request
from pathlib import Path

from harness import PROGRAM, TIMEOUT, environment, main
from arcade_visits import day
from browser import Browser, as_account, web_server
from published_site import LONGEST_NAME, Page, SiteCase

PUBLISHER, SERVER, PHONE, DESKTOP = 65534, 65533, 320, 1280
PAGES = "index days standings seasons matches races players rules tables/pete".split()
PAGES += [f"days/{day(-2)}", f"seasons/{day(-20)}", f"players/{LONGEST_NAME}", "players/bob"]

# Lists what is wrong with the page as it is shown. Text needs WCAG's contrast of 4.5 to 1.
FIND_FAULTS = """(() => {
    const all = selector => [...document.querySelectorAll(selector)], faults = [];
    const lightness = colour => colour.match(/[0-9.]+/g).slice(0, 3).map(part => part / 255)
        .map(part => part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4)
        .reduce((sum, part, i) => sum + part * [0.2126, 0.7152, 0.0722][i], 0.05);
    const ground = element => getComputedStyle(element).backgroundColor.startsWith("rgba")
        ? ground(element.parentElement) : getComputedStyle(element).backgroundColor;
    const note = (fault, elements) => elements.forEach(e => faults.push(fault + e.outerHTML));
    if (document.documentElement.scrollWidth > innerWidth) faults.push("it scrolls sideways");
    if (all("h1").length != 1) faults.push("it has no single title");
    if (all("header nav a").length != 8) faults.push("it lacks the navigation");
    if ((lightness(ground(document.body)) < 0.5) !=
        matchMedia("(prefers-color-scheme: dark)").matches) faults.push("its scheme is wrong");
    note("too wide: ", all(".card").filter(card => card.scrollWidth > card.clientWidth));
    note("no label: ", all("a, th").filter(element => !element.textContent.trim()));
    note("no picture: ", all("img").filter(img => !img.naturalWidth || !img.hasAttribute("alt")));
    note("no heading: ", all("tbody tr").filter(row =>
        row.cells.length > row.closest("table").tHead.rows[0].cells.length));
    note("faint: ", all("main :is(a, b, p, td, th, h1, h2, small)").filter(element => {
        const ratio = lightness(getComputedStyle(element).color) / lightness(ground(element));
        return Math.max(ratio, 1 / ratio) < 4.5;
    }));
    return faults;
})()"""


class SiteInBrowser(SiteCase):
    def publish(self):
        """Uses a copy of the program, as the build folder may be closed to the account."""
        program, site = shutil.copy(PROGRAM, self.home), self.home / "site"
        if os.geteuid() == 0:
            for path in (self.home, *self.home.rglob("*")):
                os.chown(path, PUBLISHER, PUBLISHER)
        self.home.chmod(0o711)
        options = {"env": environment(self.home), "umask": 0o077, **as_account(PUBLISHER)}
        subprocess.run([program, "arcade", "publish", site], check=True, timeout=TIMEOUT, **options)
        return site

    def follow_every_link(self, top):
        """Returns the files that were reached."""
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        pages, waiting = {}, [top + "index.html"]
        while waiting:
            address, part = urllib.parse.urldefrag(waiting.pop())
            self.assertTrue(address.startswith(top), address)
            if address not in pages:
                with opener.open(address, timeout=TIMEOUT) as answer:
                    is_page = answer.headers.get_content_type() == "text/html"
                    pages[address] = Page(answer.read().decode() if is_page else "")
                waiting += [urllib.parse.urljoin(address, link) for link in pages[address].links]
            self.assertTrue(not part or part in pages[address].ids, f"{address}#{part}")
        self.assertFalse([address for address, page in pages.items() if "script" in page.tags])
        return {address[len(top) :] for address in pages}

    def look_at(self, browser, top, name):
        self.assertEqual(browser.open(f"{top}{name}.html"), [], name)
        for width in (PHONE, DESKTOP):
            for scheme in ("light", "dark"):
                browser.emulate(width, scheme)
                self.assertEqual(browser.evaluate(FIND_FAULTS), [], (name, width, scheme))
                if folder := os.environ.get("PROSPECTOR_SCREENSHOTS"):
                    picture = Path(folder, f"{name.replace('/', '-')}-{width}-{scheme}.png")
                    picture.write_bytes(browser.screenshot())

    def check_front_page(self, browser, top):
        browser.emulate(PHONE, "light", motion="reduce")
        browser.open(top)
        self.assertLess(browser.evaluate("document.documentElement.scrollHeight"), 3000)
        self.assertRegex(browser.evaluate("document.images[0].currentSrc"), r"\.png$")
        for label in ("Skip to the content", "Home", "Days"):
            browser.press("Tab")
            self.assertEqual(browser.evaluate("document.activeElement.textContent"), label)
            outline = browser.evaluate("getComputedStyle(document.activeElement).outlineStyle")
            self.assertEqual(outline, "solid")
        browser.press("Enter")
        browser.wait_for_page()
        self.assertEqual(browser.evaluate("document.title"), "Daily games | Mole & Co")

    def test_every_page_can_be_reached_and_read(self):
        self.fill_arcade()
        self.write(".config/prospector/motd", "See https://club.example/" + "x" * 90)
        site = self.publish()
        files = {str(path.relative_to(site)) for path in site.rglob("[!.]*") if path.is_file()}
        with web_server(site, SERVER) as top, Browser(self.home / "browser") as browser:
            self.assertEqual(self.follow_every_link(top), files)
            for name in PAGES:
                self.look_at(browser, top, name)
            self.check_front_page(browser, top)


main("ssh-keygen", "chromium", "busybox")
