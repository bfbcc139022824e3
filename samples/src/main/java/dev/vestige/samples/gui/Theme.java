package dev.vestige.samples.gui;

import org.lwjgl.nuklear.NkColor;
import org.lwjgl.nuklear.NkContext;
import org.lwjgl.nuklear.Nuklear;

/** Smoked glass, with an amber accent. */
final class Theme {
    private static final int TEXT = 0xEEF0F4FF;
    private static final int GLASS = 0x10141EF4;
    private static final int WELL = 0x2A3142FF;
    private static final int HOVER = 0x3C465EFF;
    private static final int ACCENT = 0xB8702AFF;
    private static final int BRIGHT = 0xF0A850FF;

    private Theme() {}

    static void apply(NkContext context, float scale) {
        NkColor.Buffer colors = NkColor.create(Nuklear.NK_COLOR_COUNT);
        for (int role = 0; role < Nuklear.NK_COLOR_COUNT; role++) {
            int rgba = colorOf(role);
            colors.get(role).set((byte) (rgba >> 24), (byte) (rgba >> 16), (byte) (rgba >> 8), (byte) rgba);
        }
        Nuklear.nk_style_from_table(context, colors);
        context.style().window().padding().set(8 * scale, 6 * scale);
        context.style().window().spacing().set(3 * scale, 3 * scale);
        context.style().selectable().rounding(3 * scale).padding().set(0, 0);
    }

    private static int colorOf(int role) {
        return switch (role) {
            case Nuklear.NK_COLOR_TEXT -> TEXT;
            case Nuklear.NK_COLOR_WINDOW -> GLASS;
            case Nuklear.NK_COLOR_BUTTON_HOVER, Nuklear.NK_COLOR_TOGGLE_HOVER -> HOVER;
            case Nuklear.NK_COLOR_SELECT_ACTIVE, Nuklear.NK_COLOR_BUTTON_ACTIVE, Nuklear.NK_COLOR_SCROLLBAR_CURSOR ->
                ACCENT;
            case Nuklear.NK_COLOR_SLIDER_CURSOR,
                    Nuklear.NK_COLOR_SLIDER_CURSOR_HOVER,
                    Nuklear.NK_COLOR_SLIDER_CURSOR_ACTIVE,
                    Nuklear.NK_COLOR_SCROLLBAR_CURSOR_HOVER,
                    Nuklear.NK_COLOR_SCROLLBAR_CURSOR_ACTIVE -> BRIGHT;
            default -> WELL;
        };
    }
}
