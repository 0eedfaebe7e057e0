package org.namecheck.internal.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Operation;
import org.namecheck.internal.spec.Parameter;
import org.namecheck.internal.spec.Reply;

/**
 * A case being written. It follows the rule's model, and leaves out each call that the rule does not admit. It notes the
 * handles and names that the case holds, from which a {@link Picker} takes the arguments of later calls.
 */
public final class Draft {
    /** One in so many cases of a single rule has the greatest size. The others have at most half. */
    private static final int LARGEST_EVERY = 6;

    public final Dice dice;
    public final Choices choices;

    final Setting setting;

    /** The calls that have been noted. */
    final List<Call> history = new ArrayList<>();

    /** The operations that the rule may use and the target offers. */
    final List<Operation> operations;

    private final ModelRule<?> rule;
    private final ModelRule<?>.Admission admission;
    private final List<Call> proposed = new ArrayList<>();
    private final Map<String, List<Object>> held = new HashMap<>();
    private final Map<String, Set<Object>> heldOnce = new HashMap<>();
    private final Map<Object, Call> origins = new HashMap<>();
    private final List<Object> names = new ArrayList<>();
    private final Set<Object> namesOnce = new HashSet<>();
    private IntFunction<Object> family = index -> "x" + index;
    private Values values;
    private int size;
    private int handles;

    /** Whether the model has been asked something that the case does not hold, or in another order. */
    private boolean foreseen;

    Draft(ModelRule<?> rule, Setting setting, Dice dice, Choices choices) {
        this.rule = rule;
        this.setting = setting;
        this.dice = dice;
        this.choices = choices;
        this.admission = rule.admission(dice.offer());
        this.values = new Values(dice, setting.values);
        this.operations = rule.component().operations().stream()
                .filter(operation -> admission.uses(operation) && !setting.leftOut.contains(operation))
                .toList();
    }

    /** Begins the case, with that many names of the family in mind. */
    void start(Family kind, int count) {
        size = choices.limited(Math.min(count, kind.largest() + GeneralRules.SLACK));
        family = kind.setup().apply(this);
    }

    /** Begins the case of a single rule, as its setting says. */
    Draft startSingle() {
        Family kind = choices.choose("family", setting.families(dice.offer()));
        start(
                kind,
                choices.number % LARGEST_EVERY == 1
                        ? setting.largest
                        : dice.size(setting.smallest, (setting.smallest + setting.largest) / 2));
        setting.scene.accept(this);
        return this;
    }

    /** Returns how many members the case is to have. */
    public int size() {
        return size;
    }

    /** Returns the key or name of that index. No two are equal. */
    public Object name(int index) {
        while (names.size() <= index) {
            Object name = family.apply(names.size());
            while (!namesOnce.add(name)) {
                name = name instanceof String text ? text + names.size() : (Object) (long) dice.below(1 << 30);
            }
            names.add(name);
        }
        return names.get(index);
    }

    /** Returns the next value to store. */
    public long value() {
        return values.next();
    }

    void storeAwkwardValues() {
        values = new Values(dice, Values.AWKWARD);
    }

    /** Returns the model, as the calls so far have left it. */
    public Model model() {
        return admission.model;
    }

    /** Adds the call and notes its arguments, if the rule admits it. Returns whether it does. */
    public boolean add(Call call) {
        boolean admitted = addUnnoted(call);
        if (admitted) {
            note(call);
        }
        return admitted;
    }

    public void addAll(List<Call> calls) {
        calls.forEach(this::add);
    }

    /** Adds one of many like calls. If all were noted, later calls would seldom meet. */
    public boolean addUnnoted(Call call) {
        if (setting.wasteful.test(this, call)) {
            return false;
        }
        proposed.add(call);
        return admission.add(call);
    }

    /** Returns what the model would reply to the question now. That may disturb the model, so the case is admitted anew in the end. */
    @Nullable
    Reply foresee(Call question) {
        foreseen = true;
        return admission.foresee(question);
    }

    /** Puts questions that have been foreseen in front of the last call. */
    void addBeforeLast(List<Call> questions) {
        proposed.addAll(proposed.size() - 1, questions);
    }

    /** Adds the call once more, with new handles for what it makes. */
    boolean addAgain(Call call) {
        return addUnnoted(renewed(call));
    }

    void note(Call call) {
        history.add(call);
        List<Parameter> parameters = call.operation().parameters();
        for (int i = 0; i < parameters.size(); i++) {
            Object argument = call.arguments().get(i);
            if (argument != null && !setting.sorts.containsKey(parameters.get(i).sort())) {
                hold(parameters.get(i).sort(), argument);
            }
            if (parameters.get(i).isNew()) {
                origins.putIfAbsent(call.value(i), call);
            }
        }
    }

    /** Lets later calls take that value, though none has yet. */
    public void hold(String sort, Object value) {
        if (heldOnce.computeIfAbsent(sort, first -> new HashSet<>()).add(value)) {
            held.computeIfAbsent(sort, first -> new ArrayList<>()).add(value);
        }
    }

    /** Returns the values of that sort, the oldest first. */
    public List<Object> held(String sort) {
        return held.getOrDefault(sort, List.of());
    }

    /** Returns the call that made the handle. */
    @Nullable
    Call origin(@Nullable Object handle) {
        return handle instanceof String ? origins.get(handle) : null;
    }

    /** Returns whether the call makes one thing from another, as copying does. */
    boolean derives(Call call) {
        List<Parameter> parameters = call.operation().parameters();
        return call.operation().declaration().makes()
                && IntStream.range(0, parameters.size())
                        .anyMatch(i -> !parameters.get(i).isNew()
                                && origin(call.arguments().get(i)) != null);
    }

    /** Returns a call with those first arguments, and the others drawn. */
    public Call call(Operation operation, Object... first) {
        return new Picker(this, dice, List.of()).complete(operation, List.of(first));
    }

    /** Returns a call that has all that it can in common with those. */
    Call near(Operation operation, List<Call> calls) {
        return new Picker(this, dice, calls).complete(operation, List.of());
    }

    /** Adds a call of the operation for each combination of what the case holds, or for that many, in a random order. */
    public void addEach(Operation operation, int most) {
        each(operation, most).forEach(this::add);
    }

    /** Each call is drawn only when it is wanted, so that it suits the state that the last has left. */
    Stream<Call> each(Operation operation, int most) {
        List<List<Object>> combinations = List.of(List.of());
        for (Parameter parameter : operation.parameters()) {
            List<Object> held = parameter.isNew() ? List.of() : held(parameter.sort());
            List<List<Object>> longer = new ArrayList<>();
            for (List<Object> start : combinations) {
                for (Object value : held.isEmpty() ? List.of(Picker.ANY) : dice.some(most, held)) {
                    List<Object> combination = new ArrayList<>(start);
                    combination.add(value);
                    longer.add(combination);
                }
            }
            combinations = dice.some(most, longer);
        }
        if (combinations.size() == 1
                && operation.parameters().stream().anyMatch(each -> setting.sorts.containsKey(each.sort()))) {
            combinations = Collections.nCopies(Math.min(most, 3), combinations.get(0));
        }
        return combinations.stream()
                .map(arguments -> call(operation, arguments.toArray()))
                .filter(call -> call.flaw().isEmpty());
    }

    Call renewed(Call call) {
        Call renewed = call;
        List<Parameter> parameters = call.operation().parameters();
        for (int i = 0; i < parameters.size(); i++) {
            if (parameters.get(i).isNew()) {
                renewed = renewed.with(i, newHandle(parameters.get(i)));
            }
        }
        return renewed;
    }

    String newHandle(Parameter parameter) {
        return parameter.firstLetter() + "n" + ++handles;
    }

    boolean asks(Operation operation) {
        return operation.declaration().isQuery() || setting.questions.contains(operation);
    }

    /** Returns the model's reply to the last call that was admitted, if it has one to show. */
    @Nullable
    Reply lastReply() {
        return admission.lastReply();
    }

    boolean isEvidence() {
        return admission.isEvidence();
    }

    Trial trial() {
        return foreseen ? rule.admitting(dice.offer()).apply(proposed) : admission.trial();
    }
}
