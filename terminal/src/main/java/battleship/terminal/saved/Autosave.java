package battleship.terminal.saved;

import battleship.formats.Shell;
import battleship.formats.input.BadInput;
import battleship.formats.record.RecordWriter;
import battleship.rules.Contest;
import battleship.rules.game.Game;
import battleship.rules.game.Move;
import battleship.rules.game.Phase;
import battleship.rules.game.Player;
import battleship.rules.words.Message;
import battleship.table.HostedGame;
import battleship.table.Journal;
import battleship.terminal.Warnings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** Keeps one game's record. A disk that fails is reported, and never stops play. */
public final class Autosave implements Journal {
    private final Path file;
    private final RecordWriter writer;
    private final SavedGames saved;
    private final Warnings warnings;
    private volatile Game game;
    private volatile boolean failing;
    private boolean marked;

    public Autosave(Path file, RecordWriter writer, Game game, SavedGames saved, Warnings warnings) {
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
            fail(takenMeanwhile.sentence());
        }
        return true;
    }

    /** What to tell a player who is leaving. The solo game ends with its banner alone. */
    public Optional<Message> whereabouts() {
        if (failing) {
            return Optional.of(Message.of("leaving.not-saved"));
        }
        if (game.phase() != Phase.OVER) {
            return Optional.of(Message.of("leaving.saved"));
        }
        return game.setup().rules().contest() == Contest.SOLO
                ? Optional.empty()
                : Optional.of(Shell.lookingBackAt(file));
    }

    public void close() {
        try {
            writer.close();
        } catch (IOException failure) {
            fail(BadInput.describe(failure));
        }
    }

    private void flush() {
        try {
            writer.flush();
        } catch (IOException failure) {
            fail(BadInput.describe(failure));
            return;
        }
        if (failing) {
            warnings.add(Message.of("saving.works-again").with("file", file.toString()));
            failing = false;
        }
        if (game.phase() == Phase.OVER) {
            saved.levelRecord().add(writer.check(), game.publicView());
            saved.markFinished(file);
        } else if (!marked && game.setup().players().stream().anyMatch(Player::isHuman)) {
            marked = true;
            saved.markUnfinished(file)
                    .ifPresent(failure -> warnings.add(Message.of("saving.no-data-folder")
                            .with("cause", BadInput.describe(failure))
                            .with("file", Shell.quote(file.toString()))));
        }
    }

    private void fail(Message cause) {
        if (!failing) {
            warnings.add(
                    Message.of("saving.failed").with("file", file.toString()).with("cause", cause));
        }
        failing = true;
    }
}
