package battleship.console.screen;

import battleship.rules.Verdict;
import battleship.rules.words.Message;
import java.util.function.Supplier;

/** One line of a menu, chosen by its number or its word. */
public record Choice(Message word, Message description, Supplier<Verdict<? extends Screen>> next) {}
