"""Tests races in the arcade: against other visitors, and against a finished game's ghost."""
from harness import ESC, RIGHT, main
from arcade_visits import A_SECOND_IN, SHORT_MINE, ArcadeCase


class Races(ArcadeCase):
    def setUp(self):
        super().setUp()
        self.configure(f"{SHORT_MINE}; keys step")

    def enter(self, who, choice):
        visitor = self.visit(who)
        visitor.press("g")
        visitor.see(f"► {choice}")
        visitor.press("\r")
        return visitor

    def start_race(self, *names):
        runners = [self.enter(names[0], "Open a new race")]
        runners[0].see("Waiting for another")
        for name in names[1:]:
            runners.append(self.enter(name, "Join"))
            runners[0].see(name or "guest")
        return runners

    def finish_mine(self, runner):
        runner.see_no("GO IN")
        runner.press("d")
        runner.see("UP THE SHAFT")
        runner.press("w")

    def test_runners_see_each_other_and_get_places_while_another_watches(self):
        ada, bob, guest = runners = self.start_race("ada", "bob", None)
        bob.press(RIGHT)
        ada.see("level 2")
        bob.press(" ")
        for runner in runners:
            runner.see("1st of 3")
            runner.press("x")  # no key starts it early
        watcher = self.enter("cy", r"Watch \w+ \+2")
        watcher.see("(?s)ada +Tab next.*LEVEL 2")

        bob.see_no("GO IN")
        bob.press("d")
        guest.see_no("GO IN")
        guest.press("a")
        for onlooker in (ada, watcher):
            onlooker.see("☺G")
            onlooker.see("2nd of 3, bob leads")
        bob.press("w")
        ada.see("bob is home")
        self.finish_mine(ada)
        guest.pause_and("t")
        for visitor in (*runners, watcher):
            visitor.see(r"(?s)PLACES.*1st B bob +0:\d\d\.\d.*2nd A ada +0:.*3rd G guest-3 +left")

        lines = ada.until(lambda: len(self.logged_games()) == 3 and self.logged_games())
        places = {(line["kind"], line["player"], line.get("place")) for line in lines}
        self.assertEqual(
            places, {("race", "bob", 1), ("race", "ada", 2), ("race", "guest-3", None)}
        )
        mine = [
            self.ask(g["player"], f"get {g['id']}").out for g in lines if g["player"] != "guest-3"
        ]
        self.assertEqual(self.seed_of(mine[0]), self.seed_of(mine[1]))
        self.assertEqual([self.state(replay)["level"] for replay in mine], [3, 3])

        for runner in (ada, bob):
            runner.repeat_until(" ", "THE NEXT RACE|1st of 2")
        ada.see("(?s)THE NEXT RACE.*level 2.*ada.*bob|1st of 2")
        for visitor in (*runners, watcher):
            self.leave(visitor)
        self.enter("ada", "Open a new race")
        self.assertLessEqual(len(list(self.arcade.glob("races/*/"))), 1)

    def test_a_pause_does_not_stop_the_races_clock(self):
        ada, bob = self.start_race("ada", "bob")
        ada.press(" ")
        ada.see("1st of 2")
        ada.press(ESC)
        ada.see("PAUSED")
        bob.see(A_SECOND_IN)  # so he needs more frames than she does
        self.finish_mine(bob)
        bob.see("PLACES")
        ada.press("\r")
        ada.see("SCORE")
        self.finish_mine(ada)
        ada.see("(?s)1st B bob.*2nd A ada +0:")

    def test_a_race_needs_two_and_takes_eight(self):
        ada, *others = self.start_race("ada", *"bb cc dd ee ff gg hh".split())
        self.enter("ii", "Join").see("That race is full")
        for other in others:
            other.process.kill()
        ada.see("Waiting for another")
        self.enter("ada", "Join").see("in that race already")
        ada.press(" " + RIGHT)
        ada.see("(?s)THE NEXT RACE.*level 2")

    def test_anyone_can_race_the_ghost_of_a_finished_game(self):
        self.configure("seed 1; keys step")
        ada = self.visit("ada")
        ada.press("1 ")
        ada.see("GET READY")
        ada.press("d")
        ada.see(A_SECOND_IN)
        self.give_up(ada)
        guest = self.visit(None)
        guest.press("vg")
        guest.see("pete +ada")
        guest.press("\rr")
        guest.see("You race ada")
        guest.press("a")
        guest.see("(?s)☺░.*(behind|ahead of) ada")


main("libvterm", "ssh-keygen")
