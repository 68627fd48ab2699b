package battleship.app.released;

import static java.lang.reflect.Modifier.isAbstract;
import static java.lang.reflect.Modifier.isFinal;
import static java.lang.reflect.Modifier.isProtected;
import static java.lang.reflect.Modifier.isPublic;
import static java.lang.reflect.Modifier.isStatic;
import static java.util.stream.Collectors.joining;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The Java API, as facts for {@link Breaks}. */
final class JavaFacts {
    private static final List<String> PACKAGES =
            List.of("battleship.api", "battleship.rules", "battleship.solver", "battleship.console.solo");

    /** Limit, and the types of any other package of ours. */
    private static final Pattern INTERNAL = Pattern.compile("battleship\\.rules\\.Limit\\b|battleship\\.(?!("
            + String.join("|", PACKAGES).replace("battleship.", "") + ")\\.[A-Z])");

    private JavaFacts() {}

    static List<String> today() {
        return new ClassFileImporter()
                .importPackages(PACKAGES).stream()
                        .filter(type -> PACKAGES.contains(type.getPackageName()))
                        .<Class<?>>map(JavaClass::reflect)
                        .filter(JavaFacts::isVisible)
                        .flatMap(type -> of(type).stream())
                        .filter(fact -> !INTERNAL.matcher(fact).find() || fact.contains(Breaks.REQUIRES))
                        .map(fact -> fact.replaceAll("\\b(java\\.lang|battleship\\.rules)\\.(?=[A-Z])", ""))
                        .sorted()
                        .toList();
    }

    static SortedSet<String> of(Class<?> type) {
        String name = type.getName();
        SortedSet<String> facts = new TreeSet<>(List.of(name, name + " is " + kind(type)));
        if (type.getTypeParameters().length > 0) {
            facts.add(name + " has the type parameters " + names(type.getTypeParameters()));
        }
        supertypes(type).forEach(parent -> facts.add(name + " extends " + parent.getTypeName()));
        List<Executable> constructors = Arrays.<Executable>stream(type.getDeclaredConstructors())
                .filter(constructor -> isOpen(constructor.getModifiers()))
                .toList();
        for (Executable constructor : constructors) {
            facts.add(name + " has " + access(constructor.getModifiers()) + "new" + parameters(constructor));
        }
        if (!constructors.isEmpty() && !isAbstract(type.getModifiers())) {
            facts.add(name + " can be instantiated");
        }
        boolean extensible =
                !isFinal(type.getModifiers()) && !type.isSealed() && (type.isInterface() || !constructors.isEmpty());
        if (extensible) {
            facts.add(name + " can be extended");
        }
        for (Field field : type.getFields()) {
            facts.add(name + " has " + access(field.getModifiers())
                    + field.getGenericType().getTypeName() + " " + field.getName());
        }
        for (Method method : methods(type)) {
            int modifiers = method.getModifiers();
            String signature = method.getName() + parameters(method);
            if (method.getDeclaringClass().getName().startsWith("battleship.") && !isOnEveryObject(method)) {
                facts.add(name + " has " + access(modifiers)
                        + method.getGenericReturnType().getTypeName() + " " + signature);
                if (extensible && !isStatic(modifiers) && !isFinal(modifiers)) {
                    facts.add(name + " can override " + signature);
                }
            }
            if (extensible && isAbstract(modifiers)) {
                facts.add(name + Breaks.REQUIRES + signature);
            }
        }
        return facts;
    }

    private static List<Method> methods(Class<?> type) {
        return Stream.concat(Arrays.stream(type.getMethods()), Arrays.stream(type.getDeclaredMethods()))
                .filter(method -> isOpen(method.getModifiers()) && !method.isSynthetic())
                .toList();
    }

    private static boolean isOnEveryObject(Method method) {
        return List.of("toString()", "hashCode()", "equals(java.lang.Object)")
                .contains(method.getName() + parameters(method));
    }

    private static Stream<Type> supertypes(Class<?> type) {
        return Stream.concat(
                        Stream.concat(
                                Stream.ofNullable(type.getGenericSuperclass()),
                                Arrays.stream(type.getGenericInterfaces())),
                        Stream.concat(Stream.ofNullable(type.getSuperclass()), Arrays.stream(type.getInterfaces()))
                                .flatMap(JavaFacts::supertypes))
                .filter(parent ->
                        parent != Object.class && !parent.getTypeName().matches("java\\.lang\\.constant\\..*|.*<E>"));
    }

    private static String parameters(Executable member) {
        String thrown = names(Arrays.stream(member.getExceptionTypes())
                .filter(type -> !RuntimeException.class.isAssignableFrom(type))
                .toArray(Type[]::new));
        return "(" + names(member.getGenericParameterTypes()) + (member.isVarArgs() ? "..." : "") + ")"
                + (thrown.isEmpty() ? "" : " throws " + thrown);
    }

    private static String names(Type[] types) {
        return Arrays.stream(types).map(Type::getTypeName).collect(joining(", "));
    }

    private static String kind(Class<?> type) {
        return type.isInterface()
                ? "an interface"
                : type.isEnum() ? "an enum" : type.isRecord() ? "a record" : "a class";
    }

    private static String access(int modifiers) {
        return (isProtected(modifiers) ? "protected " : "") + (isStatic(modifiers) ? "static " : "");
    }

    private static boolean isVisible(Class<?> type) {
        return isOpen(type.getModifiers()) && (type.getEnclosingClass() == null || isVisible(type.getEnclosingClass()));
    }

    private static boolean isOpen(int modifiers) {
        return isPublic(modifiers) || isProtected(modifiers);
    }
}
