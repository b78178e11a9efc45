"""Tests that no score is lost when many games of one user end at once."""
import fcntl
import json
import random

from harness import DOWN, TESTS, UP, Case, main

GAMES = 50


class SimultaneousScores(Case):
    temporary_root = None  # on a real disk, where a write is long enough to overlap with another

    def save_unfinished_games(self):
        """Each is a longer part of one good game, so the scores differ."""
        lines = (TESTS / "formats/pete-1.replay").read_text().splitlines(keepends=True)
        lines = [line for line in lines if not line.startswith("meta")]
        for number in range(GAMES):
            self.write(self.data / f"games/{number}.replay", "".join(lines[: 200 + 30 * number]))

    def test_fifty_end_at_once_and_some_are_killed(self):
        self.save_unfinished_games()
        games = []
        for _ in range(GAMES):
            games.append(self.start("resume", size=(40, 23)))
            if games[-1].see("Saved games|Paused")[0] != "Paused":
                games[-1].press("\r")
            games[-1].see("Paused")
        for game in games:
            game.press(UP * 3 + "\r")
        for game in games:
            game.see("will end with the score")
        random.Random(1).shuffle(games)
        doomed = games[::5]
        with open(self.write(self.data / "scores/lock", "")) as starting_gate:
            fcntl.flock(starting_gate, fcntl.LOCK_EX)
            for game in games:
                game.press(DOWN + "\r")
        for game in doomed:
            game.process.kill()
        for game in games:
            if game not in doomed:
                game.see("High score|Game over")
                game.process.terminate()
        for game in games:
            game.exit_status()

        ended = [path for path in self.recordings() if path.read_text().endswith("\nend\n")]
        self.assertGreaterEqual(len(ended), GAMES - len(doomed))
        states = self.run_program("replay", "--json", *ended).out.splitlines()
        finished = sorted(json.loads(state)["score"] for state in states)
        self.assertEqual(len(set(finished)), len(ended))

        listing = self.run_program("scores", "pete", "--json", "--verify")
        self.assertEqual(listing.err, "")
        table = [score["score"] for score in json.loads(listing.out)["tables"][0]["scores"]]
        # One that was killed may have got its score in, though not its last line.
        self.assertEqual(len(set(table)), 5)
        self.assertLessEqual({score for score in finished if score >= table[-1]}, set(table))


main("libvterm")
