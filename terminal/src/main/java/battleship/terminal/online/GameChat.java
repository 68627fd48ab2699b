package battleship.terminal.online;

import battleship.formats.json.Json;
import battleship.rules.Seat;
import battleship.rules.game.View;
import battleship.rules.text.Text;
import battleship.rules.words.Language;
import battleship.rules.words.Message;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** What is said in one online game, and the commands to say something, mute the others and report one. */
final class GameChat {
    private static final int SHOWN = 3;

    private static final SortedMap<String, Message> REACTIONS = new TreeMap<>(Map.of(
            "good-luck", Message.of("reaction.good-luck"),
            "nice-shot", Message.of("reaction.nice-shot"),
            "ouch", Message.of("reaction.ouch"),
            "close", Message.of("reaction.close"),
            "good-game", Message.of("reaction.good-game"),
            "thanks", Message.of("reaction.thanks")));

    private final Link link;
    private final Map<String, String> seat;
    private final List<JsonNode> lines = new ArrayList<>();
    private volatile int last;
    private int told;
    private boolean isMuted;

    GameChat(Link link, Map<String, String> seat) {
        this.link = link;
        this.seat = seat;
    }

    /** The number to resume from. */
    int last() {
        return last;
    }

    void hear(JsonNode line) {
        if (line.path("number").asInt() > last) {
            last = line.path("number").asInt();
            lines.add(line);
        }
    }

    List<Message> latest(View view) {
        return inWords(Math.max(0, lines.size() - SHOWN), view);
    }

    /** Those that have come since it was last asked. */
    List<Message> takeNew(View view) {
        List<Message> fresh = inWords(told, view);
        told = lines.size();
        return fresh;
    }

    /** Gives the answer to a line that is one of its commands. Saying something needs none, since it comes back as chat. */
    Optional<List<Message>> run(String typed, View view) {
        String[] words = (typed.strip() + " ").split("(?U)\\s+", 2);
        String rest = words[1].strip();
        try {
            if (is(words[0], Message.of("typed.say"))) {
                return Optional.of(say(rest));
            }
            if (is(words[0], Message.of("typed.mute")) && rest.isEmpty()) {
                isMuted = !isMuted;
                return Optional.of(List.of(isMuted ? Message.of("chat.muted") : Message.of("chat.unmuted")));
            }
            return is(words[0], Message.of("typed.report"))
                    ? Optional.of(List.of(report(rest, view)))
                    : Optional.empty();
        } catch (Api.Declined declined) {
            return Optional.of(
                    declined.status() == 403 ? List.of(declined.sentence(), help()) : List.of(declined.sentence()));
        }
    }

    private List<Message> say(String text) {
        if (text.isEmpty()) {
            return List.of(help());
        }
        ObjectNode body = REACTIONS.entrySet().stream()
                .filter(reaction -> letters(reaction.getValue().text()).equals(letters(text)))
                .findFirst()
                .map(reaction -> Json.object().put("reaction", reaction.getKey()))
                .orElseGet(() -> Json.object().put("text", text));
        link.api().ask(link.path("/chat"), seat, Optional.of(body));
        return List.of();
    }

    /** Where there is a choice, the note starts with the other's @number. */
    private Message report(String note, View view) {
        List<Seat> others = view.setup().seats().stream()
                .filter(other -> !view.you().equals(Optional.of(other))
                        && view.setup().player(other).isHuman())
                .toList();
        Optional<Seat> whom = others.stream()
                .filter(other -> others.size() == 1 || note.startsWith("@" + other.number()))
                .findFirst();
        if (whom.isEmpty()) {
            return help();
        }
        link.api()
                .insist(
                        link.path("/report"),
                        seat,
                        Optional.of(
                                Json.object().put("seat", whom.get().index()).put("note", note)));
        return Message.of("report.sent");
    }

    private List<Message> inWords(int from, View view) {
        List<Message> said = new ArrayList<>();
        for (JsonNode line : lines.subList(from, lines.size())) {
            Optional<Seat> speaker = view.setup().seats().stream()
                    .filter(one -> one.index() == line.path("seat").asInt())
                    .findFirst();
            Message words = line.has("text")
                    ? Message.verbatim(Text.visible(line.path("text").asText()))
                    : REACTIONS.get(line.path("reaction").asText());
            if (speaker.isPresent() && words != null && (!isMuted || speaker.equals(view.you()))) {
                said.add(Message.of("chat.line")
                        .with("player", view.setup().displayName(speaker.get()))
                        .with("words", words));
            }
        }
        return said;
    }

    private static Message help() {
        return Message.of("chat.help").with("reactions", List.copyOf(REACTIONS.values()));
    }

    private static boolean is(String word, Message command) {
        return Language.spellings(command).contains(Text.key(word));
    }

    private static String letters(String text) {
        return Text.key(text).replaceAll("\\P{L}", "");
    }
}
