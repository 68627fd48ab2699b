package battleship.terminal.screen;

import battleship.rules.Cell;

/** A key or a deed of the mouse. A character has its text, and the mouse its place on the screen, from 0. */
record Key(Kind kind, String text, int column, int row) {
    enum Kind {
        CHARACTER,
        ENTER,
        BACKSPACE,
        TAB,
        BACK_TAB,
        ESCAPE,
        UP,
        DOWN,
        LEFT,
        RIGHT,
        PAGE_UP,
        PAGE_DOWN,
        END,
        HOVER,
        CLICK,
        RIGHT_CLICK,
        INTERRUPT,
        END_OF_INPUT,
        REDRAW,
        /** Nothing was pressed for a moment, or nothing that means anything here. */
        NONE
    }

    static Key of(Kind kind) {
        return new Key(kind, "", 0, 0);
    }

    boolean is(String character) {
        return kind == Kind.CHARACTER && text.equalsIgnoreCase(character);
    }

    boolean isMouse() {
        return kind == Kind.HOVER || kind == Kind.CLICK || kind == Kind.RIGHT_CLICK;
    }

    /** The step of an arrow, and no step for any other key. */
    Cell step() {
        return new Cell(
                kind == Kind.RIGHT ? 1 : kind == Kind.LEFT ? -1 : 0, kind == Kind.DOWN ? 1 : kind == Kind.UP ? -1 : 0);
    }
}
