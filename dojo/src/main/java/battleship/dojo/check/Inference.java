package battleship.dojo.check;

import battleship.dojo.check.Facts.Condition;
import battleship.dojo.check.Facts.Span;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * Follows values through the names, functions and calls of a project's files in one language. It accuses nobody on a
 * guess: a name has a trait only if everything that it is given has.
 */
final class Inference {
    /** A longer trail is given up, so that no expression can exhaust the stack. */
    private static final int LONGEST_TRAIL = 100;

    private record Name(Span scope, String text) {}

    private record Question(Span code, Trait trait) {}

    private final Map<Name, List<Span>> locals = new HashMap<>();
    private final Map<String, List<Span>> globals = new HashMap<>();
    private final Map<Name, List<Span>> mentions = new HashMap<>();
    private final Map<Span, List<Span>> results = new HashMap<>();
    private final Map<Span, List<Span>> parameters = new HashMap<>();
    private final Map<Span, String> functionNames = new HashMap<>();
    private final Map<String, List<List<Span>>> calls = new HashMap<>();
    private final Map<Question, Boolean> answers = new HashMap<>();
    private int trail;

    Inference(Collection<Facts> files) {
        for (Facts file : files) {
            file.given.forEach((name, values) -> {
                Span scope = scopeOf(name);
                add(locals, new Name(scope, name.text()), name);
                if (scope.equals(file.whole)) {
                    add(globals, name.text(), name);
                }
                values.stream().filter(file.functions::contains).forEach(each -> functionNames.put(each, name.text()));
            });
            file.variables.forEach(name -> add(mentions, new Name(file.whole, name.text()), name));
            file.results.forEach(result -> add(results, file.functionRound(result), result));
            file.parameters.forEach(parameter -> add(parameters, file.functionRound(parameter), parameter));
            file.arguments.forEach((callee, arguments) -> add(calls, callee.text(), List.copyOf(arguments)));
        }
    }

    boolean holds(List<Condition> conditions) {
        return conditions.stream().allMatch(each -> has(each.span(), each.trait()) == each.wanted());
    }

    private boolean has(Span code, Trait trait) {
        Question question = new Question(code, trait);
        // An answer that depends on itself is no.
        Boolean known = answers.putIfAbsent(question, false);
        if (known != null || trail == LONGEST_TRAIL) {
            return Boolean.TRUE.equals(known);
        }
        trail++;
        boolean answer = workOut(code, trait);
        trail--;
        answers.put(question, answer);
        return answer;
    }

    private boolean workOut(Span code, Trait trait) {
        Facts file = code.file();
        Span same = file.same.get(code);
        return file.rules.getOrDefault(code, List.of()).stream()
                        .anyMatch(rule -> rule.trait() == trait && holds(rule.conditions()))
                || (same != null && has(same, trait))
                || each(results.getOrDefault(code, List.of()), result -> has(result, trait))
                || each(meanings(code), name -> isGiven(name, code, trait));
    }

    /** The places where the name that is used here is given something. */
    private List<Span> meanings(Span use) {
        Facts file = use.file();
        if (file.members.contains(use)) {
            return globals.getOrDefault(use.text(), List.of());
        }
        if (!file.variables.contains(use)) {
            return List.of();
        }
        for (Span scope = file.functionRound(use); ; scope = file.functionRound(scope)) {
            List<Span> found = locals.get(new Name(scope, use.text()));
            if (found != null) {
                return found;
            }
            if (scope.equals(file.whole)) {
                return globals.getOrDefault(use.text(), List.of());
            }
        }
    }

    private boolean isGiven(Span name, Span use, Trait trait) {
        // A collection that anything else mentions may have been filled by now.
        Predicate<Span> passesOn = value -> has(value, trait)
                && (value.file().functions.contains(value)
                        || (trait != Trait.ONE && !has(value, Trait.FILLABLE))
                        || isOnlyUse(name, use));
        return name.file().given.getOrDefault(name, List.of()).stream().anyMatch(passesOn)
                || each(argumentsFor(name), passesOn);
    }

    private boolean isOnlyUse(Span name, Span use) {
        Span scope = scopeOf(name);
        return name.file() == use.file()
                && !use.file().members.contains(use)
                && mentions.getOrDefault(new Name(name.file().whole, name.text()), List.of()).stream()
                        .allMatch(mention -> !scope.holds(mention) || mention.equals(name) || mention.equals(use));
    }

    /** What each call of its function passes for a parameter. */
    private List<Span> argumentsFor(Span parameter) {
        Span function = parameter.file().functionRound(parameter);
        List<Span> all = parameters.getOrDefault(function, List.of());
        String name = functionNames.get(function);
        if (name == null || !all.contains(parameter)) {
            return List.of();
        }
        return calls.getOrDefault(name, List.of()).stream()
                .filter(arguments -> arguments.size() == all.size())
                .map(arguments -> arguments.get(all.indexOf(parameter)))
                .toList();
    }

    private static Span scopeOf(Span name) {
        return name.file().fields.contains(name)
                ? name.file().whole
                : name.file().functionRound(name);
    }

    private static boolean each(List<Span> all, Predicate<Span> test) {
        return !all.isEmpty() && all.stream().allMatch(test);
    }

    private static <K, V> void add(Map<K, List<V>> lists, K key, V value) {
        lists.computeIfAbsent(key, first -> new ArrayList<>()).add(value);
    }
}
