package battleship.app;

import battleship.formats.Shell;
import battleship.formats.input.BadInput;
import battleship.formats.record.RecordWriter;
import battleship.rules.Contest;
import battleship.rules.game.Game;
import battleship.rules.game.Move;
import battleship.rules.game.Phase;
import battleship.rules.game.Player;
import battleship.table.HostedGame;
import battleship.table.Journal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** Keeps one game's record. A disk that fails is reported, and never stops play. */
final class Autosave implements Journal {
    private final Path file;
    private final RecordWriter writer;
    private final SavedGames saved;
    private final Warnings warnings;
    private volatile Game game;
    private volatile boolean failing;
    private boolean marked;

    Autosave(Path file, RecordWriter writer, Game game, SavedGames saved, Warnings warnings) {
        this.file = file;
        this.writer = writer;
        this.game = game;
        this.saved = saved;
        this.warnings = warnings;
        flush();
    }

    @Override
    public boolean append(Move move, HostedGame after) {
        game = after.game();
        writer.add(move);
        try {
            flush();
        } catch (BadInput takenMeanwhile) {
            fail(String.valueOf(takenMeanwhile.getMessage()));
        }
        return true;
    }

    /** What to tell a player who is leaving. The solo game ends with its banner alone. */
    Optional<String> whereabouts() {
        if (failing) {
            return Optional.of("The game could not be saved.");
        }
        if (game.phase() != Phase.OVER) {
            return Optional.of("The game is saved. Go on with: battleship play --resume");
        }
        return game.setup().rules().contest() == Contest.SOLO
                ? Optional.empty()
                : Optional.of(Shell.lookingBackAt(file));
    }

    void close() {
        try {
            writer.close();
        } catch (IOException failure) {
            fail(BadInput.describe(failure).text());
        }
    }

    private void flush() {
        try {
            writer.flush();
        } catch (IOException failure) {
            fail(BadInput.describe(failure).text());
            return;
        }
        if (failing) {
            warnings.add("Saving to " + file + " works again, and no move was lost.");
            failing = false;
        }
        if (game.phase() == Phase.OVER) {
            saved.markFinished(file);
        } else if (!marked && game.setup().players().stream().anyMatch(Player::isHuman)) {
            marked = true;
            saved.markUnfinished(file)
                    .ifPresent(failure -> warnings.add("Cannot write to the data folder (" + BadInput.describe(failure)
                            + "), so to resume this game name its file: play --resume "
                            + Shell.quote(file.toString())));
        }
    }

    private void fail(String cause) {
        if (!failing) {
            warnings.add("Cannot save to " + file + " (" + cause + "). Play goes on, and each move tries again.");
        }
        failing = true;
    }
}
