package battleship.terminal.online;

import battleship.formats.Sha256;
import battleship.formats.fairplay.FairPlay;
import battleship.formats.fairplay.FairPlayJson;
import battleship.formats.input.BadInput;
import battleship.formats.json.Json;
import battleship.rules.Contest;
import battleship.rules.Seat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Seats' tokens and their fair play notes, kept for rejoining. */
record Tickets(SecretFiles files) {

    /** A seat that no other screen of this account has open. A token is only ever sent to the server that gave it. */
    Optional<Ticket> claim(Link link) {
        for (Seat seat : Seat.forPlayers(Contest.BATTLE.mostPlayers())) {
            Path file = files.path(name(link, seat));
            try {
                Optional<String> token = files.claim(file).map(String::strip).filter(text -> text.matches("\\w+"));
                if (token.isPresent()) {
                    return Optional.of(new Ticket(link, seat, token.get()));
                }
            } catch (IOException failure) {
                throw BadInput.of(failure).in(file);
            }
        }
        return Optional.empty();
    }

    /** Whether they are in use or not. */
    List<Ticket> kept(Link link) {
        return Seat.forPlayers(Contest.BATTLE.mostPlayers()).stream()
                .flatMap(seat -> SecretFiles.read(files.path(name(link, seat))).stream()
                        .map(token -> new Ticket(link, seat, token)))
                .toList();
    }

    /** Says whether no other screen of this account has a seat in a game, or is about to take one. */
    boolean reserve(Link link) {
        try {
            return files.lock(files.path(prefix(link) + "joining"))
                    && Seat.forPlayers(Contest.BATTLE.mostPlayers()).stream()
                            .noneMatch(seat -> Files.exists(files.path(name(link, seat))));
        } catch (IOException noFolder) {
            return true;
        }
    }

    /** Lets go of a game's files, and of the seat too if it is of no more use. */
    void release(Link link, Seat seat, boolean forGood) {
        try {
            files.release(files.path(name(link, seat)));
            files.delete(files.path(prefix(link) + "joining"));
            if (forGood) {
                files.delete(files.path(name(link, seat)));
                files.delete(files.path(name(link, seat) + ".notes"));
            }
        } catch (IOException failure) {
            // They are let go of at the latest when the program ends.
        }
    }

    void keep(Ticket ticket) throws IOException {
        files.writeAndHold(files.path(name(ticket.link(), ticket.seat())), ticket.token());
    }

    /** Without its notes the check starts afresh, and says at the end which moves it cannot vouch for. */
    FairPlay readNotes(Ticket ticket) {
        try {
            return FairPlayJson.readNotes(
                    Json.readObject(Files.readString(notes(ticket))),
                    ticket.link().game(),
                    Optional.of(ticket.seat()));
        } catch (IOException | BadInput none) {
            return new FairPlay(ticket.link().game(), Optional.of(ticket.seat()));
        }
    }

    void keepNotes(Ticket ticket, FairPlay check) {
        try {
            files.write(notes(ticket), Json.write(FairPlayJson.writeNotes(check)));
        } catch (IOException failure) {
            // The check goes on in memory, and the next move tries again.
        }
    }

    private Path notes(Ticket ticket) {
        return files.path(name(ticket.link(), ticket.seat()) + ".notes");
    }

    private static String name(Link link, Seat seat) {
        return prefix(link) + seat.index();
    }

    private static String prefix(Link link) {
        return Sha256.hex(link.toString()).substring(0, 24) + "-";
    }
}
