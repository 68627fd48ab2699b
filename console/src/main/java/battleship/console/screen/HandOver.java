package battleship.console.screen;

import battleship.console.draw.Display;
import battleship.console.draw.Ink;
import battleship.rules.Seat;
import battleship.rules.game.View;
import java.util.List;

/** Between two people's turns: only what a spectator may see, and nothing to scroll back to. */
record HandOver(Match match, View view, Seat from, Seat seat) implements SeatQuestion {
    @Override
    public void draw(Display display) {
        display.wipe();
        view.turn().ifPresentOrElse(firing -> Pages.position(view, from, display), () -> Pages.heading(view, display));
        display.say(Ink.HEADING, "Pass the keyboard to " + player() + ".");
    }

    @Override
    public String prompt() {
        return player() + ", press Enter when nobody else is looking:";
    }

    @Override
    public Screen answer(String line) {
        return match.turnOf(seat);
    }

    @Override
    public List<String> help() {
        return List.of("The next screen shows " + player() + "'s fleet.");
    }
}
