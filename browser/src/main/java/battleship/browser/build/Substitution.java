package battleship.browser.build;

import battleship.browser.Replaces;
import battleship.browser.Substitutes;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;

/** Sends calls to their {@link Substitutes}. */
public final class Substitution implements ClassHolderTransformer {
    private final Map<String, MethodReference> substitutes = new HashMap<>();

    public Substitution() {
        for (Method method : Substitutes.class.getDeclaredMethods()) {
            Replaces replaced = method.getAnnotation(Replaces.class);
            if (replaced != null) {
                List<Class<?>> signature = new ArrayList<>(List.of(method.getParameterTypes()));
                signature.add(method.getReturnType());
                MethodReference substitute =
                        new MethodReference(Substitutes.class, method.getName(), signature.toArray(Class<?>[]::new));
                substitutes.put(
                        key(replaced.value(), method.getName(), List.of(substitute.getParameterTypes())), substitute);
            }
        }
    }

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        for (MethodHolder method : type.getMethods()) {
            if (method.hasProgram()) {
                for (BasicBlock block : method.getProgram().getBasicBlocks()) {
                    for (Instruction instruction : block) {
                        if (instruction instanceof InvokeInstruction call) {
                            redirect(call);
                        }
                    }
                }
            }
        }
    }

    private void redirect(InvokeInstruction call) {
        MethodReference called = call.getMethod();
        List<Variable> arguments = new ArrayList<>(call.getArguments());
        List<ValueType> types = new ArrayList<>(List.of(called.getParameterTypes()));
        if (call.getInstance() != null) {
            arguments.add(0, call.getInstance());
            types.add(0, ValueType.object(called.getClassName()));
        }
        MethodReference substitute = substitutes.get(key(called.getClassName(), called.getName(), types));
        if (substitute != null) {
            call.setType(InvocationType.SPECIAL);
            call.setInstance(null);
            call.setMethod(substitute);
            call.setArguments(arguments.toArray(Variable[]::new));
        }
    }

    private static String key(String owner, String method, List<ValueType> parameters) {
        return owner + "." + method + parameters;
    }
}
