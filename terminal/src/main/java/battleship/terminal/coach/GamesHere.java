package battleship.terminal.coach;

import battleship.coach.mistakes.OwnGame;
import battleship.coach.mistakes.OwnGames;
import battleship.formats.record.GameRecord;
import battleship.terminal.Attempt;
import battleship.terminal.review.Readers;
import battleship.terminal.saved.SavedGames;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The saved games in which one person played. With two, a record does not say which of them is asking. */
record GamesHere(Path dataFolder) implements OwnGames {
    @Override
    public List<String> names() {
        return Attempt.of(new SavedGames(dataFolder)::all).value().orElse(List.of()).stream()
                .limit(MOST)
                .map(Path::toString)
                .toList();
    }

    @Override
    public Optional<OwnGame> read(String name) {
        return Attempt.of(() -> GameRecord.read(Path.of(name)).last().publicView())
                .value()
                .flatMap(end -> Readers.of(end.setup()).reader().flatMap(seat -> OwnGame.of(end, seat)));
    }
}
