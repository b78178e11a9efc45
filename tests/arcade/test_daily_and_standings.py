"""Tests that the arcade's daily games are fair, and that its standings and ratings are right."""
import datetime
import json
import re
import time

from harness import ESC, main
from arcade_visits import A_SECOND_IN, LUCKY_SEED, ArcadeCase, day, go

PETE, DAN, READY, SCORE = (
    "Prospector Pete",
    "Dan the Digger",
    "Press a key to start",
    "(?i)score \\d",
)


class DailyGamesAndStandings(ArcadeCase):
    def begin_daily(self, who, game=DAN, sign=READY):
        visitor = self.visit(who)
        go(visitor, "Daily games")
        visitor.see("Month")
        go(visitor, game)
        visitor.see(sign)
        return visitor

    def saved_game(self):
        (saved,) = self.arcade.glob("visitors/*/games/*.replay")
        return saved

    def give_up_while_paused(self, visitor):
        visitor.choose("Give up")
        visitor.see("Keep playing")
        visitor.choose("Give up")
        (line,) = visitor.until(self.logged_games)
        return line

    def finish_daily(self, who, key="d"):
        visitor = self.begin_daily(who, PETE, READY)
        visitor.press(key)
        visitor.see(A_SECOND_IN)
        return visitor, self.give_up(visitor)

    def test_the_seed_is_the_hosts_secret_and_only_the_first_try_is_ranked(self):
        ada, first = self.finish_daily("ada", "x")
        self.leave(ada)
        ada, second = self.finish_daily("ada", "x")
        _, bobs = self.finish_daily("bob", "x")
        guest, guests = self.finish_daily(None, "x")
        kinds = [line["kind"] for line in (first, second, bobs, guests)]
        self.assertEqual(kinds, ["daily", "practice", "daily", "practice"])

        seeds = [self.seed_of(self.ask("ada", f"get {g['id']}").out) for g in (first, second, bobs)]
        self.assertEqual(seeds, 3 * seeds[:1])
        self.assertNotEqual(seeds[0], int(day().replace("-", "")))
        (practice,) = self.arcade.glob("guests/*/games/*.replay")
        self.assertNotEqual(self.seed_of(practice.read_text()), seeds[0])
        self.assertNotIn(str(seeds[0]), json.dumps(self.logged_games()))

        self.begin_daily("ada")
        ((dans,),) = self.sql("SELECT seed FROM days WHERE game = 'dan'")
        self.assertNotEqual(dans % 2**64, seeds[0])

    def test_tries_enter_the_days_table_and_verify_against_its_seed(self):
        self.hold_day(day(), "pete", {}, LUCKY_SEED)
        lines = [self.finish_daily(who)[1] for who in ("ada", "bob", "ada")]
        rows = {row["name"]: row["replay"] for row in self.table("pete", day(), who="ada")}
        self.assertEqual(rows, {"ada": lines[0]["id"], "bob": lines[1]["id"]})
        self.assertEqual(self.run_program("scores", "--verify").out.count("verified"), 2)
        self.admin("remove-score", "pete", 1, day())
        self.assertEqual(len(self.table("pete", day())), 1)
        self.sql("UPDATE tries SET seed = 5")
        self.assertIn("is not the game of", self.run_program("scores", "--verify", status=1).err)

    def test_replays_stay_hidden_until_ones_own_try_is_over(self):
        self.hold_day(day(), "pete", {}, LUCKY_SEED)
        ada, line = self.finish_daily("ada")
        bob = self.begin_daily("bob", PETE, READY)
        for who in ("bob", "stranger", None):
            refused = self.ask(who, f"get {line['id']}", status=1)
            self.assertEqual(refused.out, "")
            self.assertIn("hidden until", refused.err)
            self.assertIsNone(self.table("pete", day(), who=who)[0]["replay"])
            self.assertNotIn(line["id"], self.ask(who, "games").out)
        self.admin("publish", self.home / "site")
        self.assertFalse(list(self.home.glob("site/*/*-pete.*")))

        ada.choose("Retry")  # the day's mine again, as practice
        guest = self.visit(None)
        go(guest, "Who is here", "ada")
        guest.see("Not yet")

        bob.press("d")
        bob.see("(?i)score [1-9]")
        self.give_up(bob)
        self.assertEqual(self.table("pete", day(), who="bob")[0]["replay"][-5:], "-pete")
        self.assertIn("meta name ada", self.ask("bob", f"get {line['id']}").out)

    def test_a_try_cannot_be_begun_twice_or_peeked_at(self):
        ada = self.begin_daily("ada")
        ada.press("ss")
        ada.until(lambda: "down" in next(self.arcade.glob("visitors/*/games/*.replay")).read_text())
        self.begin_daily("ada", sign="under way")
        twin = self.visit("ada")
        go(twin, "Who is here")
        twin.see("You cannot watch your own game")
        (saved,) = self.arcade.glob("visitors/*/games/*.replay")
        self.ask("ada", f"get {saved.stem}", status=2)
        self.leave(ada)
        resumed = self.begin_daily("ada", sign="► Resume")
        self.assertEqual(self.give_up_while_paused(resumed)["id"], saved.stem)

    def test_a_try_that_is_left_unplayed_is_not_used_up(self):
        self.leave(self.begin_daily("ada"))
        ada = self.begin_daily("ada")
        ada.press("ss")
        ada.see("Ladders")
        self.assertEqual(self.give_up(ada)["kind"], "daily")

    def test_tunnelers_try_is_against_the_same_bot_for_everyone(self):
        self.configure("bots easy; humans 2")
        ada = self.begin_daily("ada", "Tunneler", READY)
        ada.press("x")
        saved = self.saved_game()
        ada.until(lambda: self.state(saved.read_text())["frame"] > 0)
        self.assertRegex(saved.read_text(), r"meta bots? .*(normal|marmot)")
        self.assertEqual(self.give_up(ada)["kind"], "daily")
        self.assertEqual(self.sql("SELECT game FROM games WHERE kind = 'daily'"), [("tunneler",)])

    def test_a_mine_of_a_try_does_not_lead_to_the_rest(self):
        self.hold_day(day(), "pete", {}, LUCKY_SEED)
        ada = self.begin_daily("ada", PETE, READY)
        ada.press("d")
        ada.see("(?i)score [1-9]")
        ada.press("x ")  # and he stands on the stick
        ada.see("Retry")
        ada.choose("Retry")
        ada.repeat_until("x", A_SECOND_IN)
        ada.pause_and("Give up")
        ada.see("Back to your game")
        self.leave(ada)
        saved = list(self.arcade.glob("visitors/*/games/*.replay"))
        self.assertEqual(len(saved), 2)
        for replay in saved:
            self.ask("ada", f"get {replay.stem}", status=2)

    def test_a_pause_hides_the_mine_and_is_noted(self):
        self.configure("speed 50")
        ada = self.begin_daily("ada", PETE, READY)
        ada.see_no(SCORE)
        started = time.time()
        ada.press("x")
        ada.see(A_SECOND_IN)
        ada.press(ESC)
        ada.see("(?s)► Resume.*only while it runs|only while it runs.*► Resume")
        ada.see_no(SCORE)
        ada.press("\r")
        ada.see(SCORE)
        self.leave(ada)
        ada = self.begin_daily("ada", PETE, "► Resume")
        ada.see_no(SCORE)
        line = self.give_up_while_paused(ada)
        replay = self.ask("ada", f"get {line['id']}").out
        notes = re.findall(r"meta (began|pause|resume|took|speed) (\d+)", replay)
        self.assertEqual([key for key, _ in notes], "began pause resume pause took".split())
        began, *times = (int(time) / 1000 for _, time in notes)
        self.assertEqual(times, sorted(times))
        self.assertTrue(started - 0.01 <= began <= began + times[-1] <= time.time())
        self.assertEqual(
            (line["kind"], line["pauses"], line["seconds"]), ("daily", 2, int(times[-1]))
        )

    def test_a_try_that_outlasts_its_day_is_practice(self):
        number = self.member("ada")
        old, account = day(-2), self.account("ada")
        head = (
            f"seed {LUCKY_SEED}\nmeta recorder prospector\nmeta daily {old}\nmeta contest daily\n"
        )
        self.write(self.arcade / f"visitors/{account}/games/late.replay", head + "right 12\n")
        self.hold_day(old, "pete", {})
        self.insert("tries", date=old, game="pete", account=number, game_id="late", seed=1)
        ada = self.visit("ada")
        go(ada, "Continue")
        line = self.give_up_while_paused(ada)
        self.assertEqual(line["kind"], "practice")
        self.assertGreater(line["score"], 0)
        self.assertNotIn(old, [table["daily"] for table in self.scores()["tables"]])

    def test_an_unfinished_try_counts_once_its_day_has_closed(self):
        old = day(-2)
        head = (
            f"seed {LUCKY_SEED}\nmeta recorder prospector\nmeta daily {old}\nmeta contest daily\n"
        )
        self.hold_day(old, "pete", {}, LUCKY_SEED)
        for who, rest in (("ada", "right 12\nrig"), ("bob", "nonsense\n"), ("cy", "right 12\n")):
            row = {"date": old, "game": "pete", "account": self.member(who)}
            self.write(self.arcade / f"visitors/id-of-{who}/games/{who}.replay", head + rest)
            self.insert("tries", game_id=who, seed=LUCKY_SEED, **row)
            self.insert("open_tries", **row)
        self.admin("publish", self.home / "site")
        self.assertIn(old, "".join(page.read_text() for page in self.home.glob("site/**/*.html")))
        self.assertEqual(self.sql("SELECT id FROM games WHERE account"), [])

        rows = [(row["name"], row["score"]) for row in self.table("pete", old)]
        self.assertEqual(rows, [("ada", 15), ("cy", 15)])
        self.assertEqual(self.state(self.ask(None, "get ada-cut").out)["score"], 15)
        self.assertEqual([line["kind"] for line in self.logged_games()], ["daily", "daily"])
        self.assertRegex(self.admin("log").out, "damaged: .*bob.replay")
        verified = self.run_program("scores", "pete", "--verify").out
        self.assertEqual(verified.count("verified"), 2)

    def test_a_try_that_is_given_up_and_each_fetch_are_logged(self):
        self.write(self.arcade / "games.jsonl", '{"time":"2026-12-2')  # a write was cut short
        scout = self.begin_daily("scout")
        scout.press("ss")
        scout.see("Ladders")
        scout.pause_and("Give up")
        log = self.arcade / "games.jsonl"
        scout.until(lambda: log.read_text().endswith("}\n"))
        torn, line = log.read_text().splitlines()
        self.assertEqual((torn[-2:], json.loads(line)["player"]), ("-2", "scout"))
        other = self.record_dan("ada", 1)
        self.ask("scout", f"get {other}")
        self.assertRegex(self.admin("log").out, rf"tried \w+ scout {json.loads(line)['id']}")
        self.assertRegex(self.admin("log").out, rf"fetched \w+ scout {other}\n")

    def test_a_table_has_each_players_best_once(self):
        games = [("ada", "ss", 1), ("ada", "ssdd", 2), ("ada", "ss", 1), ("ada", "ss", 1)]
        lines = [
            self.play_dan(*game) for game in [("bob", "ss", 1), *games] + 2 * [(None, "ss", 1)]
        ]
        rows = [(row["rank"], row["name"], row["score"]) for row in self.table("dan")]
        self.assertEqual(rows, [(1, "ada", 2), (2, "guest", 1), (2, "bob", 1)])
        self.assertEqual([line.get("rank") for line in lines], [1, 1, 1, None, None, 2, None])
        self.assertEqual(len(list(self.arcade.glob("replays/*.replay"))), 1 + 3 + 2)

    def test_standings_for_the_week_and_the_season(self):
        monday = -datetime.date.fromisoformat(day()).weekday()
        self.hold_day(day(monday), "pete", {"ada": 900, "bob": 500, "cy": 500})
        self.hold_day(day(monday), "dan", {"bob": 7, "cy": 0})
        self.hold_day(day(monday - 1), "pete", {"cy": 50})
        self.hold_day(day(-30), "pete", {"ada": 50})
        self.limit(f'season "{day(-20)}" to {day(20)}')
        week, season = (
            [(row["rank"], row["name"], row["points"], row["wins"]) for row in board["players"]]
            for board in self.scores()["standings"][:2]
        )
        self.assertEqual(week, [(1, "bob", 17, 1), (2, "ada", 10, 1), (3, "cy", 7, 0)])
        self.assertEqual(season, [(1, "bob", 17, 1), (1, "cy", 17, 1), (3, "ada", 10, 1)])
        for season in ("2027-02-30", "soon", "", f"{day(1)} {day()}"):
            self.limit(f"keep 3\nseason {season}")
            self.assertIn("arcade:2: a season", self.admin("who", status=2).err)

    def fight(self, winner, loser):
        go(winner, "Matches", "Start a rated match")
        winner.see("Waiting room: rated")
        go(loser, "Matches", "Join")
        for visitor in (winner, loser):
            visitor.see(r"(?s)Waiting room.*ada.*bob")
            visitor.choose("Ready")
        loser.see("(?i)at home|base")
        loser.press("s")
        loser.repeat_until(" ", "wins")  # firing uses up the energy

    def test_a_challenge_leads_to_a_match_that_its_players_cannot_watch(self):
        self.configure("seed 1; map classic; size 400x300; lives 1")
        ada, bob, cy = self.visit("ada"), self.visit("bob"), self.visit("cy")
        go(ada, "Who is here", "bob", "To a casual match")
        cy.see("ada is waiting for a casual match")
        bob.see("ada challenges you to a casual match")
        go(bob, "Who is here", "ada")
        go(cy, "Who is here")
        for visitor in (ada, bob):
            visitor.see(r"(?s)Waiting room: casual.*ada.*bob")
            visitor.choose("Ready")
        cy.see("ada +In a match")

        twin = self.visit("bob")
        go(twin, "Matches", "Watch ada")
        twin.see("Cannot join|Disconnected")
        twin = self.visit("ada")
        go(twin, "Matches", "Start a rated match")
        twin.see("Your casual match is still open")

    def test_matches_between_accounts_are_rated(self):
        self.configure("seed 1; map classic; size 400x300; lives 1")
        ada, bob = self.visit("ada"), self.visit("bob")
        earlier = {"rating": 1700, "matches": 9, "wins": 9}
        self.insert("first_ratings", game="tunneler", account=self.member("bob"), **earlier)
        self.fight(ada, bob)
        (line,) = ada.until(self.logged_games)
        players = [(row["name"], row["won"], row["rating"]) for row in line["players"]]
        self.assertEqual(players, [("ada", True, 1524), ("bob", False, 1676)])
        (ratings,) = self.scores()["ratings"]
        self.assertEqual([row["matches"] for row in ratings["players"]], [10, 1])
        self.assertIn("meta seat 2 bob", self.ask(None, f"get {line['id']}").out)
        self.admin("ban", "ada", "--scores")
        self.assertEqual(
            self.scores()["ratings"][0]["players"], [{"rank": 1, "name": "bob", **earlier}]
        )
        self.leave(bob)
        bob.until(lambda: not list(self.arcade.glob("matches/*.socket")), "the server to stop")


main("libvterm", "ssh-keygen")
