package battleship.console.screen;

import battleship.console.draw.Display;
import battleship.console.draw.Ink;
import battleship.rules.Seat;
import battleship.rules.game.View;
import battleship.rules.words.Message;
import java.util.List;

/** Between two people's turns: only what a spectator may see, and nothing to scroll back to. */
record HandOver(GameScreens screens, View view, Seat from, Seat seat) implements SeatQuestion {
    @Override
    public void draw(Display display) {
        display.wipe();
        Stage.in(view).showBetweenTurns(display.scene(view), from, display);
        display.say(Ink.HEADING, Message.of("hand-over.pass").with("player", player()));
    }

    @Override
    public Message prompt() {
        return Audience.of(screens.host()).askIfReady(player());
    }

    @Override
    public Commands commands() {
        return SeatQuestion.super.commands().with(Command.YES, () -> screens.turnOf(seat));
    }

    @Override
    public Screen answer(String line) {
        return Audience.of(screens.host()).afterAnotherLine(this);
    }

    @Override
    public List<Message> help() {
        return List.of(Message.of("hand-over.help").with("player", player()));
    }

    private Message player() {
        return view.setup().displayName(seat);
    }
}
