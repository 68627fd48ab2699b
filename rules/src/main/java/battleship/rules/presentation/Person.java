package battleship.rules.presentation;

import battleship.rules.words.Message;
import java.util.List;

/** A player, as the news speaks of them or to them. */
sealed interface Person {
    /** That they are out of the game. */
    Message left(ExitWords words);

    Message name();

    Message inAList();

    Message called();

    Message ownBoard(Message title);

    Message fired(List<Message> shots);

    Message firedAt(Person target, List<Message> shots);

    Message firedAtBy(Message player, List<Message> shots);

    /** The answer from a ship of theirs. */
    Message owning(Message answer);

    record You(Message name) implements Person {
        @Override
        public Message inAList() {
            return Message.of("player.yourself");
        }

        @Override
        public Message called() {
            return Message.of("headline.your-turn");
        }

        @Override
        public Message ownBoard(Message title) {
            return title;
        }

        @Override
        public Message left(ExitWords words) {
            return words.own();
        }

        @Override
        public Message fired(List<Message> shots) {
            return Message.of("news.you-fired").with("shots", shots);
        }

        @Override
        public Message firedAt(Person target, List<Message> shots) {
            return Message.of("news.you-fired-at").with("target", target.name()).with("shots", shots);
        }

        @Override
        public Message firedAtBy(Message player, List<Message> shots) {
            return Message.of("news.fired-at-you").with("player", player).with("shots", shots);
        }

        @Override
        public Message owning(Message answer) {
            return Message.of("answer.yours").with("answer", answer);
        }
    }

    record Other(Message name) implements Person {
        @Override
        public Message inAList() {
            return name;
        }

        @Override
        public Message called() {
            return name;
        }

        @Override
        public Message ownBoard(Message title) {
            return Message.of("player.you").with("player", title);
        }

        @Override
        public Message left(ExitWords words) {
            return words.news().apply(name);
        }

        @Override
        public Message fired(List<Message> shots) {
            return Message.of("news.fired").with("player", name).with("shots", shots);
        }

        @Override
        public Message firedAt(Person target, List<Message> shots) {
            return target.firedAtBy(name, shots);
        }

        @Override
        public Message firedAtBy(Message player, List<Message> shots) {
            return Message.of("news.fired-at")
                    .with("player", player)
                    .with("target", name)
                    .with("shots", shots);
        }

        @Override
        public Message owning(Message answer) {
            return Message.of("answer.with-owner").with("answer", answer).with("owner", name);
        }
    }
}
