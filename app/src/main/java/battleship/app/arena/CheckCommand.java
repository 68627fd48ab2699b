package battleship.app.arena;

import static battleship.app.options.CommonOptions.require;

import battleship.app.options.BotOptions;
import battleship.app.options.ExitStatus;
import battleship.arena.BotCheck;
import battleship.arena.Plan;
import battleship.arena.TableFormat;
import battleship.arena.roster.Entry;
import battleship.bots.Processes;
import battleship.formats.input.BadInput;
import battleship.formats.json.Json;
import battleship.rules.Contest;
import battleship.rules.Rules;
import battleship.terminal.Interrupt;
import battleship.terminal.Io;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(description = "Test a bot, or each of a roster, against the protocol. Exit 1 if any part fails.")
final class CheckCommand extends Mode {
    @Mixin
    private TableOptions table = new TableOptions();

    CheckCommand(Io io) {
        super(io);
    }

    @Override
    public Integer call() {
        require(
                roster != null || bots.size() <= 1,
                "A check takes one bot or a roster. Put a command line in quotation marks.");
        Plan plan = prepare(false).plan();
        Interrupt interrupt = Interrupt.runs(Processes::shutDown);
        try (interrupt) {
            ObjectNode outcome = plan.hasRoster() ? roster(plan) : one(plan);
            if (json) {
                io.display().print(List.of(Json.write(outcome)));
            }
            return outcome.get("passed").asBoolean() ? 0 : ExitStatus.FAILED;
        }
    }

    @Override
    int usualGames() {
        return table.usualGames();
    }

    /** Unless it is given a table, a check by rules that have no fleets to place is of hunts alone. */
    @Override
    TableFormat format(Rules chosen) {
        return chosen.contest() == Contest.BATTLE || table.isGiven() ? table.format(chosen) : TableFormat.ALONE;
    }

    private ObjectNode one(Plan plan) {
        List<BotCheck.Finding> findings = new ArrayList<>();
        check(plan, plan.entries().get(0), finding -> {
            findings.add(finding);
            print(finding.duty(), finding.fault(), finding.conversation());
        });
        say(
                firstFault(findings).isEmpty()
                        ? "The bot keeps the protocol."
                        : "The bot breaks the protocol. --verbose shows the whole conversation.");
        return write(findings);
    }

    private ObjectNode roster(Plan plan) {
        ArrayNode entrants = JsonNodeFactory.instance.arrayNode();
        int failed = 0;
        for (Entry entry : plan.entries()) {
            List<BotCheck.Finding> findings = new ArrayList<>();
            try {
                if (entry.fault().isPresent()) {
                    throw new BadInput(entry.fault().get());
                }
                check(plan, entry, findings::add);
            } catch (BadInput unfit) {
                findings.add(new BotCheck.Finding(
                        "starts", Optional.of(unfit.sentence().english()), List.of()));
            }
            print(entry.label(), firstFault(findings), List.of());
            failed += firstFault(findings).isPresent() ? 1 : 0;
            entrants.addObject().put("name", entry.label()).setAll(write(findings));
        }
        say("Entrants that keep the protocol: " + (entrants.size() - failed) + " of " + entrants.size() + ".");
        return Json.object().put("passed", failed == 0).set("bots", entrants);
    }

    /** A level is checked as others would run it, in a process of its own. */
    private static void check(Plan plan, Entry entry, Consumer<BotCheck.Finding> findings) {
        new BotCheck(plan, BotOptions.commandLine(entry.command()), findings).run();
    }

    private static Optional<String> firstFault(List<BotCheck.Finding> findings) {
        return findings.stream().flatMap(finding -> finding.fault().stream()).findFirst();
    }

    private static ObjectNode write(List<BotCheck.Finding> findings) {
        ObjectNode json = Json.object().put("passed", firstFault(findings).isEmpty());
        ArrayNode checks = json.putArray("checks");
        findings.forEach(finding -> checks.addObject()
                .put("duty", finding.duty())
                .put("fault", finding.fault().orElse(null)));
        return json;
    }

    private void print(String subject, Optional<String> fault, List<String> conversation) {
        say((fault.isEmpty() ? "ok    " : "FAIL  ") + subject);
        Stream.concat(conversation.stream(), fault.stream().flatMap(String::lines))
                .forEach(line -> say("        " + line));
    }

    private void say(String line) {
        if (!json) {
            io.display().print(List.of(line));
            io.out().flush();
        }
    }
}
