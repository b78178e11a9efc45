/* The dots, colours and words that stand for progress in the campaign. */
#include "ui/screens/campaign/path_dots.h"

const char *stage_dot(const StageProgress *stage)
{
    if (stage->is_solved)
        return "●";
    return stage->is_open ? "○" : "·";
}

Colour medal_ink(Medal medal)
{
    static const Colour inks[MEDALS] = {[MEDAL_NONE] = INK_LIME,
                                        [MEDAL_BRONZE] = INK_ORANGE,
                                        [MEDAL_SILVER] = INK_ICE,
                                        [MEDAL_GOLD] = INK_GOLD};
    return inks[medal];
}

const char *medal_title(Medal medal)
{
    static const char *const titles[MEDALS] = {[MEDAL_NONE] = "No medal",
                                               [MEDAL_BRONZE] = "Bronze",
                                               [MEDAL_SILVER] = "Silver",
                                               [MEDAL_GOLD] = "Gold"};
    return titles[medal];
}

Colour stage_ink(const StageProgress *stage)
{
    if (stage->is_solved)
        return medal_ink(stage->medal);
    return stage->is_open ? INK_WHITE : INK_STONE;
}

void draw_path_dots(Canvas *canvas, Rect row, const Campaign *campaign,
                    const CampaignProgress *progress)
{
    int count = campaign->stage_count, gaps = (count - 1) / CHAPTER_LENGTH;
    int gap = count + gaps <= row.width;
    int x = row.x + (row.width - count - gap * gaps) / 2;
    for (int i = 0; i < count; i++) {
        const StageProgress *stage = &progress->stages[i];
        canvas_text(canvas, x + i + gap * (i / CHAPTER_LENGTH), row.y,
                    (Style){stage_ink(stage), INK_BLACK}, stage_dot(stage));
    }
}
