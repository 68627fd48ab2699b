package battleship.app.released;

import battleship.app.arena.ArenaCommand;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** A command, its flags and its subcommands, as facts for {@link Breaks}. */
final class CommandFacts {
    /** Stands for any greater number of values too. */
    private static final int MANY = 4;

    private CommandFacts() {}

    static List<String> of(String name, CommandSpec command) {
        List<String> facts = new ArrayList<>(List.of(name));
        for (OptionSpec option : command.options()) {
            for (String flag : option.names()) {
                String subject = name + " " + flag;
                facts.addAll(
                        counts(subject, option.arity().min(), option.arity().max()));
                facts.addAll(values(subject, option));
                if (option.isMultiValue()) {
                    facts.add(subject + " can be repeated");
                }
            }
            if (option.required()) {
                facts.add(name + Breaks.REQUIRES + option.longestName());
            }
        }
        long least = 0;
        long most = 0;
        for (PositionalParamSpec parameter : command.positionalParameters()) {
            least += parameter.arity().min();
            most += parameter.isMultiValue() ? MANY : parameter.arity().max();
            facts.addAll(values(name, parameter));
        }
        facts.addAll(counts(name, least, most));
        command.subcommands().forEach((word, each) -> facts.addAll(of(name + " " + word, each.getCommandSpec())));
        if (command.userObject() instanceof ArenaCommand) {
            // A mode's options may stand before it, so they are the arena's too, and the mode is its first value.
            command.subcommands().forEach((word, mode) -> {
                facts.add(name + " accepts " + word);
                facts.addAll(of(name, mode.getCommandSpec()));
            });
        }
        return facts.stream().distinct().toList();
    }

    private static List<String> counts(String subject, long least, long most) {
        List<String> facts = new ArrayList<>();
        for (long count = least; count <= Math.min(most, MANY); count++) {
            facts.add(subject + " takes " + count + (count == 1 ? " value" : " values"));
        }
        return facts;
    }

    private static List<String> values(String subject, ArgSpec argument) {
        List<String> facts = new ArrayList<>();
        if (argument.completionCandidates() != null) {
            argument.completionCandidates()
                    .forEach(word -> facts.add(subject + " accepts " + word.toLowerCase(Locale.ROOT)));
        }
        if (!argument.splitRegex().isEmpty()) {
            facts.add(subject + " splits at " + argument.splitRegex());
        }
        return facts;
    }
}
