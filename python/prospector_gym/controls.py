"""The actions of each game, and the length of its frames. All environments share them."""

UP, DOWN, LEFT, RIGHT, FIRE = 1, 2, 4, 8, 16
STRAIGHT = (0, UP, DOWN, LEFT, RIGHT)
SLANTS = (UP | LEFT, UP | RIGHT, DOWN | LEFT, DOWN | RIGHT)

# The controls that each action holds.
ACTIONS = {
    "pete": (*STRAIGHT, *(way | FIRE for way in STRAIGHT)),
    "dan": (FIRE, *STRAIGHT[1:], *SLANTS),
    "tunneler": (*STRAIGHT, *SLANTS, *(way | FIRE for way in STRAIGHT + SLANTS)),
}

FRAMES_A_SECOND = {"pete": 50, "dan": 5, "tunneler": 18.2}


def check_frames(frames: int) -> None:
    if frames < 1:
        raise ValueError(f"an action is held for at least 1 frame, not frames={frames}")
