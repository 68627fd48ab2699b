package battleship.browser.build;

import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.Variable;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.CastNumberInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.NumericOperandType;

/** TeaVM calculates floats as doubles. Rounding each result makes the computer players choose as they do on the JVM. */
public final class FloatRounding implements ClassHolderTransformer {
    private static final MethodReference ROUND =
            new MethodReference(battleship.browser.Floats.class, "round", float.class, float.class);

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        for (MethodHolder method : type.getMethods()) {
            if (method.hasProgram() && type.getName().matches("battleship\\.(solver|formats)\\..*")) {
                for (BasicBlock block : method.getProgram().getBasicBlocks()) {
                    for (Instruction instruction : block) {
                        round(instruction, method.getProgram());
                    }
                }
            }
        }
    }

    private static void round(Instruction instruction, Program program) {
        if (instruction instanceof BinaryInstruction sum
                && sum.getOperandType() == NumericOperandType.FLOAT
                && !sum.getOperation().name().startsWith("COMPARE")) {
            sum.setReceiver(roundedInto(sum.getReceiver(), sum, program));
        } else if (instruction instanceof CastNumberInstruction cast
                && cast.getTargetType() == NumericOperandType.FLOAT) {
            cast.setReceiver(roundedInto(cast.getReceiver(), cast, program));
        }
    }

    /** Gives the variable that the instruction must now write to. */
    private static Variable roundedInto(Variable result, Instruction instruction, Program program) {
        Variable exact = program.createVariable();
        InvokeInstruction round = new InvokeInstruction();
        round.setType(InvocationType.SPECIAL);
        round.setMethod(ROUND);
        round.setArguments(exact);
        round.setReceiver(result);
        round.setLocation(instruction.getLocation());
        instruction.insertNext(round);
        return exact;
    }
}
