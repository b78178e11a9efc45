/* The order of the campaign's mines, and its chapters. data/README says how to add a mine. */
#include "base/numbers.h"
#include "games/pete/pete.h"

#define MINE(name) "data/campaign/" name ".mine"

static const CampaignStage stages[] = {
    {STAGE_LESSON, 1, MINE("dig-and-collect")}, {STAGE_PUZZLE, 13, MINE("twin-seams")},
    {STAGE_LESSON, 2, MINE("no-square-holes")}, {STAGE_PUZZLE, 14, MINE("the-pyramid")},
    {STAGE_LESSON, 6, MINE("the-big-charge")},  {STAGE_PUZZLE, 15, MINE("the-powder-store")},
    {STAGE_PUZZLE, 3, MINE("no-way-back")},     {STAGE_PUZZLE, 16, MINE("the-terraces")},

    {STAGE_LESSON, 3, MINE("the-flood")},       {STAGE_PUZZLE, 1, MINE("deep-end-first")},
    {STAGE_PUZZLE, 4, MINE("dry-well")},        {STAGE_PUZZLE, 2, MINE("the-cistern")},
    {STAGE_PUZZLE, 5, MINE("dig-a-sump")},      {STAGE_PUZZLE, 6, MINE("the-island")},
    {STAGE_PUZZLE, 17, MINE("the-boilers")},    {STAGE_PUZZLE, 18, MINE("the-river")},

    {STAGE_LESSON, 4, MINE("dynamite")},        {STAGE_PUZZLE, 11, MINE("roundabout")},
    {STAGE_PUZZLE, 19, MINE("two-for-one")},    {STAGE_LESSON, 7, MINE("rockfall")},
    {STAGE_PUZZLE, 7, MINE("shut-the-door")},   {STAGE_PUZZLE, 8, MINE("the-neck")},
    {STAGE_PUZZLE, 10, MINE("sleeping-dogs")},  {STAGE_PUZZLE, 9, MINE("wet-powder")},

    {STAGE_LESSON, 8, MINE("after-dark")},      {STAGE_PUZZLE, 12, MINE("nightfall")},
    {STAGE_PUZZLE, 20, MINE("day-shift")},      {STAGE_PUZZLE, 22, MINE("organ-pipes")},
    {STAGE_PUZZLE, 21, MINE("the-attic")},      {STAGE_LESSON, 5, MINE("the-face")},
    {STAGE_PUZZLE, 23, MINE("hall-of-masks")},  {STAGE_PUZZLE, 24, MINE("double-or-nothing")},

    {STAGE_PUZZLE, 25, MINE("the-sluice")},     {STAGE_PUZZLE, 27, MINE("the-strongroom")},
    {STAGE_PUZZLE, 29, MINE("back-stairs")},    {STAGE_PUZZLE, 28, MINE("the-carousel")},
    {STAGE_PUZZLE, 26, MINE("the-bounty")},     {STAGE_PUZZLE, 31, MINE("dripstone-cave")},
    {STAGE_PUZZLE, 30, MINE("before-dark")},    {STAGE_PUZZLE, 32, MINE("the-mother-lode")},
};

static const char *const chapter_names[] = {"First steps", "High water", "Tooth and claw",
                                            "The night shift", "The mother lode"};

const Campaign pete_campaign = {
    .stages = stages,
    .stage_count = COUNT_OF(stages),
    .chapter_names = chapter_names,
    .ending = "Pete climbs out into the morning with the last goodie in the hill. Behind him the "
              "water settles, and the creatures have the tunnels to themselves.",
};
