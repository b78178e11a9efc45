/* The table of preferences. The options, --help, shell completion, the settings file and the
 * settings screen are all made from it. To add a preference, add a row here, read its value where
 * it is needed, and describe it in man/prospector.6.
 *
 * A row is an identifier and the fields of a Preference, which preference_table.h explains. This
 * file is included twice, to make the enum and to make the array, so it has no include guard. */
/* clang-format off */

PREFERENCE(PREFER_KEYS, .name = "keys", .label = "Movement", .group = GROUP_CONTROLS,
    .help = "how the direction keys move you",
    .option_sets = OPTIONS_PLAY, .initial = KEYS_AUTO,
    WORDS({"auto", KEYS_AUTO, "Automatic",
           "You hold keys to move if your terminal allows it; otherwise you keep going."},
          {"hold", KEYS_HOLD, "Hold to move", "You move for as long as you hold a key down."},
          {"latch", KEYS_LATCH, "Keep going", "You keep moving until you turn or press the stop key."},
          {"step", KEYS_STEP, "One step", "Each press of a key moves you one cell."}))

PREFERENCE(PREFER_KEY_SET, .name = "key-set", .label = "Keys", .group = GROUP_CONTROLS,
    .help = "whether Pete uses the original game's keys",
    .option_sets = OPTIONS_PLAY, .initial = KEY_SET_ARROWS,
    WORDS({"arrows", KEY_SET_ARROWS, "Arrows", "The arrows, WASD, HJKL and the keypad move you."},
          {"original", KEY_SET_ORIGINAL, "Original",
           "A and S move Pete left and right, and P and L move him up and down."}))

PREFERENCE(PREFER_SPEED, .name = "speed", .label = "Game speed", .group = GROUP_ASSISTS,
    .help = "the game's speed in percent; slower games have their own records",
    .option_sets = OPTIONS_PLAY, .initial = FULL_SPEED,
    .least = 50, .most = FULL_SPEED, .step = 10, .unit = "%")

PREFERENCE(PREFER_LAG, .name = "lag", .label = "Network delay", .group = GROUP_CONTROLS,
    .help = "milliseconds of delay to make up for; set it inside tmux or mosh",
    .option_sets = OPTIONS_PLAY, .initial = AUTOMATIC, .most = 300, .step = 50, .unit = "ms",
    WORDS({"auto", AUTOMATIC, "Automatic", "The game measures the delay and makes up for it."},
          {"off", 0, "Off", "The game does not make up for any delay."}))

PREFERENCE(PREFER_MOUSE, .name = "mouse", .label = "Mouse", .group = GROUP_CONTROLS,
    .help = "whether clicks and taps choose and steer; off lets the terminal select text",
    .option_sets = OPTIONS_PLAY, .initial = true,
    OFF_ON("The mouse selects text, as it usually does in your terminal.",
           "Clicks and taps choose in menus, and steer in a game."))

PREFERENCE(PREFER_SOUND, .name = "sound", .label = "Sound", .group = GROUP_SOUND,
    .help = "turns sound off, or chooses which events ring the terminal's bell",
    .option_sets = OPTIONS_PLAY, .initial = SOUND_EVENTS,
    WORDS({"off", SOUND_OFF, "Off", "The games are silent."},
          {"events", SOUND_EVENTS, "Important events",
           "Without speakers, the bell rings for everything but digging and the fuse."},
          {"all", SOUND_ALL, "Everything", "Without speakers, the bell rings for every sound."},
          ALSO("on", SOUND_EVENTS), ALSO("mute", SOUND_OFF)))

PREFERENCE(PREFER_SPEAKER, .name = "speaker", .label = "Speakers", .group = GROUP_SOUND,
    .help = "whether sound plays through the speakers",
    .option_sets = OPTIONS_PLAY, .initial = AUTOMATIC, .is_ignored_on_arcade = true,
    WORDS({"auto", AUTOMATIC, "Automatic", "The speakers are used unless you play over SSH."},
          {"on", true, "On", "Sound plays on the computer that runs the game, even over SSH."},
          {"off", false, "Off", "The terminal's bell is used instead of the speakers."}))

PREFERENCE(PREFER_VOLUME, .name = "volume", .label = "Volume", .group = GROUP_SOUND,
    .help = "the volume of the speakers, in percent",
    .option_sets = OPTIONS_PLAY, .initial = 50, .is_ignored_on_arcade = true,
    .most = 100, .step = 10, .unit = "%")

PREFERENCE(PREFER_GRAPHICS, .name = "graphics", .label = "Pixel graphics", .group = GROUP_DISPLAY,
    .help = "whether the games are drawn in pixels instead of characters",
    .option_sets = OPTIONS_PLAY, .initial = AUTOMATIC,
    WORDS({"auto", AUTOMATIC, "Automatic",
           "Pixels are used if your terminal has them and the connection is fast enough."},
          {"on", true, "On", "Pixels are used without checking the terminal or the connection."},
          {"off", false, "Off", "The games are drawn with characters."}))

PREFERENCE(PREFER_GLYPHS, .name = "glyphs", .label = "Symbols", .group = GROUP_DISPLAY,
    .help = "which characters the games are drawn with",
    .option_sets = OPTIONS_DISPLAY, .initial = GLYPHS_AUTO,
    WORDS({"auto", GLYPHS_AUTO, "Automatic", "The game tests which characters your terminal shows."},
          {"utf8", GLYPHS_UTF8, "Unicode", "The games are drawn with blocks, lines and symbols."},
          {"ascii", GLYPHS_ASCII, "Plain ASCII", "Only characters that every terminal has are used."},
          ALSO("unicode", GLYPHS_UTF8)))

PREFERENCE(PREFER_COLOURS, .name = "colours", .other_name = "colors", .label = "Colours",
    .group = GROUP_DISPLAY, .help = "how many colours are used",
    .option_sets = OPTIONS_DISPLAY, .initial = AUTOMATIC,
    WORDS({"auto", AUTOMATIC, "Automatic", "The games use as many colours as your terminal has."},
          {"24-bit", TRUE_COLOURS, "Full colour", "The games use 24-bit colour."},
          {"256", 256, "256 colours", "The games use 256 colours, which most terminals have."},
          {"16", 16, "16 colours", "The games use your terminal's 16 standard colours."},
          {"8", 8, "8 colours", "The games use your terminal's 8 basic colours."},
          {"none", 0, "No colour", "The games are drawn without colour."},
          ALSO("off", 0), ALSO("on", AUTOMATIC), ALSO("mono", 0),
          ALSO("truecolor", TRUE_COLOURS), ALSO("truecolour", TRUE_COLOURS)))

PREFERENCE(PREFER_PALETTE, .name = "palette", .label = "Palette", .group = GROUP_DISPLAY,
    .help = "chooses high contrast, or your terminal's own background colour",
    .option_sets = OPTIONS_DISPLAY, .initial = PALETTE_NORMAL,
    WORDS({"normal", PALETTE_NORMAL, "Normal", "The games have their usual colours, on black."},
          {"contrast", PALETTE_CONTRAST, "High contrast",
           "The colours are easier to tell apart, and the ground has no texture."},
          {"terminal", PALETTE_TERMINAL, "My background",
           "Your terminal's own background colour is used in place of black."},
          ALSO("high-contrast", PALETTE_CONTRAST), ALSO("default", PALETTE_NORMAL)))

PREFERENCE(PREFER_CALM, .name = "calm", .label = "Stop flicker", .group = GROUP_DISPLAY,
    .help = "stops everything on the screen from flickering",
    .option_sets = OPTIONS_DISPLAY, .initial = false,
    OFF_ON("Some things flicker, but never more than three times a second.",
           "Nothing on the screen flickers."))

PREFERENCE(PREFER_HUMANS, .name = "humans", .label = "Players here", .group = GROUP_CONTROLS,
    .help = "how many people play a match at this keyboard",
    .option_sets = OPTIONS_PLAY | OPTIONS_MATCH, .initial = 1,
    .least = 1, .most = MAX_HUMANS, .step = 1)

PREFERENCE(PREFER_BOTS, .name = "bots", .label = "Opponent", .group = GROUP_ASSISTS,
    .help = "which bot plays, listed here from the weakest; a list with commas gives one for each seat",
    .option_sets = OPTIONS_MATCH, .initial = SKILL_NORMAL, .parse_text = parse_bots,
    WORDS({"mole", SKILL_EASY, "Mole", "The mole is the weakest of the seven bots."},
          {"vole", SKILL_EASY + 1, "Vole", "The vole usually beats the mole."},
          {"gopher", SKILL_EASY + 2, "Gopher", "The gopher usually beats the vole."},
          {"marmot", SKILL_NORMAL, "Marmot", "The marmot usually beats the gopher."},
          {"ferret", SKILL_NORMAL + 1, "Ferret", "The ferret usually beats the marmot."},
          {"badger", SKILL_NORMAL + 2, "Badger", "The badger usually beats the ferret."},
          {"wolverine", SKILL_HARD, "Wolverine", "The wolverine is the strongest of the seven bots."},
          ALSO("easy", SKILL_EASY), ALSO("normal", SKILL_NORMAL), ALSO("hard", SKILL_HARD)))

/* The next three rows must stay in the order of the enum Aid. */
PREFERENCE(PREFER_CHART, .name = "chart", .label = "Small map", .group = GROUP_ASSISTS,
    .help = "in a match, shows a map of the ground that you have seen",
    .option_sets = OPTIONS_MATCH, .initial = true,
    OFF_ON("In a match, you see only the ground around your tank.",
           "In a match, a small map shows the ground that you have seen."))

PREFERENCE(PREFER_HOMING, .name = "homing", .label = "Way home", .group = GROUP_ASSISTS,
    .help = "in a match, shows the way to your base and the energy it takes",
    .option_sets = OPTIONS_MATCH, .initial = true,
    OFF_ON("In a match, you must remember where your base is.",
           "In a match, you see the way to your base and the energy that it takes."))

PREFERENCE(PREFER_HEARING, .name = "hearing", .label = "Hear enemies", .group = GROUP_ASSISTS,
    .help = "in a match, shows the direction of nearby digging and shots",
    .option_sets = OPTIONS_MATCH, .initial = true,
    OFF_ON("In a match, nothing warns you that an enemy is near.",
           "In a match, an arrow points to nearby digging and shots."))

PREFERENCE(PREFER_NAME, .name = "name", .label = "Your name", .group = GROUP_PLAYER,
    .help = "the name that is shown in high scores and matches",
    .parse_text = parse_name, .longest = NAME_SIZE - 1, .text_in_use = preferred_name,
    .is_ignored_on_arcade = true)

PREFERENCE(PREFER_KEEP, .name = "keep", .label = "Games to keep", .group = GROUP_NOT_ON_SCREEN,
    .help = "how many finished games are kept",
    .initial = 50, .least = 1, .most = 100000, .is_ignored_on_arcade = true)

PREFERENCE(PREFER_PAUSE_AFTER, .name = "pause-after", .label = "Pause after a stall",
    .group = GROUP_NOT_ON_SCREEN,
    .help = "how many seconds the terminal may stall before the game pauses",
    .initial = 1, .least = 1, .most = 60, .unit = "s")
