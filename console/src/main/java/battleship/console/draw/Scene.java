package battleship.console.draw;

import battleship.rules.game.View;
import battleship.rules.presentation.Names;
import battleship.rules.presentation.News;
import battleship.rules.presentation.Presentation;
import battleship.rules.presentation.Status;
import battleship.rules.presentation.Tallies;
import battleship.rules.words.Message;
import java.util.List;

/**
 * One moment of a game, and how it is to be drawn.
 *
 * @param shown what there is to see
 * @param guesses the pencil marks
 * @param names what the players are called
 * @param style for a person or for a script
 * @param palette with colour or without
 */
public record Scene(Presentation shown, Guesses guesses, Names names, Style style, Palette palette) {
    public View view() {
        return shown.view();
    }

    /** Every move from this one on. */
    public List<String> news(int move) {
        News news = new News(names.toReader(view()), style.voice());
        return view().events().after(move - 1).stream()
                .flatMap(event -> news.of(event).stream().flatMap(report -> style.news(report, event, this).stream()))
                .toList();
    }

    public Status status() {
        return Status.of(names.toReader(view()));
    }

    /** Who won, and how everyone shot. */
    public List<String> result() {
        return style.result(this);
    }

    /** Each player's shots and hits. */
    public List<Message> tallies() {
        return view().setup().seats().stream()
                .map(seat -> Tallies.of(view(), seat, names, style.voice()))
                .toList();
    }
}
