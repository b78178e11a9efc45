"""Measures bitmap graphics, exports and the delay of sound."""
import array
import os
import select
import statistics
import subprocess
import time
from pathlib import Path

from desktop import Desktop, wait_for
from harness import DOWN, PROGRAM, RIGHT, UP, Terminal, environment
from measuring import Rows, cpu_seconds, from_proc, pass_time, run, start, timed


def bitmaps(home: Path) -> Rows:
    """By the kitty protocol, with characters of 9x18 pixels."""
    (home / "16").write_bytes(run("auto", "pete", "--seed", 1, "--level", 16, "--mines", 1))
    for size in ((80, 24), (160, 46)):
        for what in ("digging and scrolling", "the bot on level 16"):
            if "bot" in what:
                game = start(home, "watch", home / "16", graphics=True, size=size)
                pass_time(2)
            else:
                game = start(home, "pete", "--seed", 1, graphics=True, size=size)
                game.see("Get ready")
                for key, seconds in ((DOWN, 1.3), (RIGHT, 1.9)):
                    game.press(key)
                    pass_time(seconds)
            seconds, at, cpu = (
                20 if "bot" in what else 3.5,
                len(game.output),
                cpu_seconds(game.process.pid),
            )
            pass_time(seconds)
            cpu = 100 * (cpu_seconds(game.process.pid) - cpu) / seconds
            rate, pictures = (len(game.output) - at) / seconds, game.output.count(
                b"\033[?2026l", at
            ) / seconds
            met = bool(game.images) and rate < 60000 and cpu < 2
            game.close()
            figures = f"{rate:,.0f} bytes/s, {cpu:.1f}% of a core, {pictures:.0f} pictures/s"
            yield f"Bitmaps at {size[0]}x{size[1]}, {what}", figures, "60,000; 2%", met


def sixel(home: Path) -> Rows:
    """In a real xterm whose picture is about 640x384. Each picture is one write."""
    (home / "game").write_text("level 10; creatures 0; down 20; right 150; left 300; right 300\n")
    words = f"watch --graphics on --sound off --speaker off {home}/game"
    desktop = Desktop(home)
    try:
        desktop.xterm("sh", "-c", f"echo $$ >{home}/pid; exec '{PROGRAM}' {words}")
        desktop.run("xdotool", "windowsize", desktop.window, 655, 425)
        pid = int(wait_for(lambda: (home / "pid").exists() and (home / "pid").read_text(), str))
        time.sleep(1.5)

        def usage() -> list[float]:
            counts = (from_proc(pid, "io", rf"{name}: (\d+)") for name in ("syscw", "wchar"))
            return [100 * cpu_seconds(pid), *counts]

        seconds, before = 8, usage()
        time.sleep(seconds)
        cpu, pictures, rate = ((end - begun) / seconds for begun, end in zip(before, usage()))
    finally:
        desktop.close()
    figures = f"{pictures:.0f} pictures/s, {cpu:.1f}% of a core, {rate:,.0f} bytes/s"
    yield "Sixel in xterm, scrolling", figures, "25; 10%", pictures >= 25 and cpu < 10


def peak_of(*words: object) -> int:
    process = subprocess.Popen([PROGRAM, *map(str, words)])
    peak = 0
    while process.poll() is None:
        found = Path(f"/proc/{process.pid}/status").read_text().partition("VmHWM:")[2].split()
        peak = int(found[0]) if found else peak
        time.sleep(0.01)
    return peak


def exports(home: Path) -> Rows:
    replay, gif = home / "game", home / "clip.gif"
    replay.write_bytes(run("auto", "pete", "--seed", 1))
    results = []
    for second in range(0, 640, 80):
        taken, _ = timed(
            "export", replay, "--from", f"{second}s", "--to", f"{second + 20}s", "--output", gif
        )
        results.append((gif.stat().st_size / 1e6, taken))
    size, taken = map(max, zip(*results))
    yield (
        "A GIF of 20 s, the worst of 8",
        f"{size:.2f} MB, {taken:.2f} s",
        "2 MB, 2 s",
        size < 2 and taken < 2,
    )
    short, long = (
        peak_of("export", replay, "--to", end, "--output", gif) for end in ("60s", "600s")
    )
    yield (
        "Its memory for 1 and 10 minutes",
        f"{short:,} and {long:,} KiB",
        "the same",
        long < 1.2 * short,
    )
    taken, cast = timed("export", replay)
    yield "An asciicast of 16 mines", f"{len(cast) / 1e6:.1f} MB, {taken:.1f} s", "14.9 MB", len(
        cast
    ) < 14.9e6


def sound(home: Path) -> Rows:
    """From a key of Dan's to the samples' leaving PulseAudio's null sink."""
    (home / ".libao").write_text("default_driver=pulse\n")
    pulse = {"PULSE_SERVER": f"unix:{home}/server", "XDG_RUNTIME_DIR": str(home)}
    modules = (
        "module-null-sink sink_name=nothing",
        f"module-native-protocol-unix auth-anonymous=1 socket={home}/server",
    )
    options = {
        "env": environment(home, **pulse),
        "stdout": subprocess.PIPE,
        "stderr": subprocess.DEVNULL,
    }
    server = subprocess.Popen(
        [
            "pulseaudio",
            "-n",
            "--exit-idle-time=-1",
            "--use-pid-file=no",
            *(f"--load={module}" for module in modules),
        ],
        **options,
    )
    pass_time(1)
    recorder = subprocess.Popen(
        ["parec", "-d", "nothing.monitor", "--format=s16ne", "--latency-msec=5"], **options
    )
    game, delays = start(home, "dan", "--seed", 1, env=pulse), []

    def is_loud() -> bool:
        ready = select.select([recorder.stdout], [], [], 0)[0]
        data = os.read(recorder.stdout.fileno(), 1 << 20) if ready else b""
        return max(map(abs, array.array("h", data[: len(data) // 2 * 2])), default=0) > 300

    pass_time(3)
    for _ in range(9):
        game.press(UP + 2 * RIGHT)
        pass_time(0.4)
        while is_loud() or select.select([recorder.stdout], [], [], 0)[0]:
            pass
        shown = time.monotonic()  # the picture can be no earlier than its key
        game.press(DOWN)
        while time.monotonic() < shown + 0.5 and not is_loud():
            Terminal.exchange_all(0.001)
        delays.append(1000 * (time.monotonic() - shown))
        pass_time(0.6)
    game.close()
    for process in (recorder, server):
        process.kill()
        process.communicate()
    figures = f"median {statistics.median(delays):.0f} ms, worst {max(delays):.0f} of {len(delays)}"
    yield "Sound after its picture", figures, "60 ms", max(delays) <= 60


BENCHMARKS = (bitmaps, sixel, exports, sound)
