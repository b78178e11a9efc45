"""Tests a race between real visitors. tests/screens/arcade_races.c tests the rest."""
from harness import RIGHT, UP, main
from arcade_visits import SHORT_MINE, ArcadeCase, go


class Races(ArcadeCase):
    def enter(self, who, choice):
        visitor = self.visit(who)
        go(visitor, "Races", choice)
        return visitor

    def test_runners_see_each_other_and_get_places_while_another_watches(self):
        self.configure(f"{SHORT_MINE}; keys step")
        ada = self.enter("ada", "Open a new race")
        ada.see("Waiting for another")
        bob, guest, watcher = self.enter("bob", "Join"), self.enter(None, "Join"), self.visit("cy")
        runners = (ada, bob, guest)
        bob.see("G  guest-3")
        go(bob, "Level")
        ada.see("Level +◄ 2")
        bob.press(UP + "\r")
        for runner in runners:
            runner.see("Starting in")
        go(watcher, "Races", "Watch")
        watcher.see("ada: joint 1st")

        for runner, key in ((bob, "d"), (guest, "a")):
            runner.see_no("Starting in")
            runner.press(key)
        for onlooker in (ada, watcher):
            onlooker.see("2nd of 3, bob leads")
        watcher.press(RIGHT)
        watcher.see("bob: 1st")
        bob.press("w")
        ada.see("bob is home")
        ada.press("d")
        ada.see("Score [1-9]")
        ada.press("w")
        guest.process.kill()
        for visitor in (ada, bob, watcher):
            visitor.see(r"(?s)FINAL PLACES.*1st  bob +0:\d\d\.\d.*2nd  ada +0:.*3rd  guest-3 +left")

        lines = self.logged_games()
        places = {(line["kind"], line["player"], line["place"]) for line in lines}
        self.assertEqual(places, {("race", "bob", 1), ("race", "ada", 2)})
        replays = [self.ask(line["player"], f"get {line['id']}").out for line in lines]
        self.assertEqual(self.seed_of(replays[0]), self.seed_of(replays[1]))
        self.assertEqual([self.state(replay)["level"] for replay in replays], [3, 3])

        for runner in (ada, bob):
            runner.choose("Next race")
        ada.see("(?s)Level +◄ 2.*ada.*bob")
        for visitor in (ada, bob, watcher):
            self.leave(visitor)
        self.enter("ada", "Open a new race").see("Waiting for another")
        self.assertEqual(len(list(self.arcade.glob("races/*/"))), 1)


main("libvterm", "ssh-keygen")
