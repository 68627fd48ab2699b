package battleship.browser.build;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import battleship.browser.Resources;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.instructions.StringConstantInstruction;

/** Keeps {@link Resources} as text. TeaVM's own way is Base64, which is half as large again once compressed. */
public final class ResourceInlining implements ClassHolderTransformer {
    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (!type.getName().equals(Resources.class.getName())) {
            return;
        }
        for (MethodHolder method :
                type.getMethods().stream().filter(MethodHolder::hasProgram).toList()) {
            for (BasicBlock block : method.getProgram().getBasicBlocks()) {
                for (Instruction instruction : block) {
                    if (instruction instanceof StringConstantInstruction path
                            && path.getConstant().startsWith("/")) {
                        path.setConstant(withoutComments(path.getConstant()));
                    }
                }
            }
        }
    }

    private static String withoutComments(String path) {
        try (InputStream in = requireNonNull(Resources.class.getResourceAsStream(path), path)) {
            return new String(in.readAllBytes(), UTF_8).replaceAll("(?m)^#.*\\R", "");
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
