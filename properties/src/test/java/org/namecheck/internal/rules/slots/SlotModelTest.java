package org.namecheck.internal.rules.slots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.EnumSet;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.namecheck.internal.rules.Undefined;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Json;
import org.namecheck.internal.spec.Malformed;
import org.namecheck.internal.spec.slots.SlotOperation;
import org.namecheck.internal.spec.transcript.TranscriptReader;

/** The model keeps cases away from what real Lisps do differently, and the protocol from malformed slots. */
class SlotModelTest {
    private static final String SHARED =
            "defclass \"a\" \"vector\" [] [{\"name\":\"x\",\"initargs\":[],\"initform\":1,\"shared\":true}]\n";

    @ParameterizedTest
    @ValueSource(strings = {"""
                make_instance "i" "a" []
                slot_makunbound "i" "x"
                defclass "b" "vector" ["a"] []""", """
                make_instance "i" "a" []
                slot_makunbound "i" "x"
                make_instance "j" "a" []
                evaluated""", """
                defclass "b" "vector" ["a"] [{"name":"x","initargs":[],"shared":true}]
                evaluated""", """
                defclass "b" "vector" ["a"] [{"name":"x","initargs":[]}]
                make_instance "i" "b" []
                evaluated""", """
                defclass "b" "vector" ["a","a"] [{"name":"y","initargs":[],"initform":2,"shared":true}]
                evaluated""", """
                make_instance "i" "a" []
                redefine_class "a" [] [{"name":"y","initargs":[],"initform":2}] []
                redefine_class "a" [] [{"name":"y","initargs":[],"initform":3}] []
                slot_value "i" "y\"""", """
                defclass "b" "vector" ["a"] []
                make_instance "i" "a" []
                make_instance "j" "b" []
                redefine_class "b" ["a"] [{"name":"x","initargs":[]}] []
                set_slot_value "i" "x" 2
                slot_value "j" "x\"""", """
                make_instance "i" "a" []
                change_class "i" "a" [["p",1]]
                describe "i\"""", """
                defclass "b" "vector" ["a"] []
                defclass "c" "vector" [] []
                redefine_class "c" ["a","b"] [] []"""})
    void theLastCallIsUnspecified(String lines) {
        List<Call> calls = TranscriptReader.read("", 1, "begin \"slots\"\n" + SHARED + lines + "\nend\n")
                .get(0)
                .toCase()
                .calls();
        SlotModel model = new SlotModel(EnumSet.allOf(SlotSituation.class), capability -> true);
        calls.subList(0, calls.size() - 1).forEach(model::apply);
        assertThatThrownBy(() -> model.apply(calls.get(calls.size() - 1))).isInstanceOf(Undefined.class);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[{\"name\":\"x\"}]",
                "[{\"name\":\"x\",\"initargs\":[1]}]",
                "[{\"name\":\"x\",\"initargs\":[],\"initform\":null}]",
                "[{\"name\":\"x\",\"initargs\":[],\"shard\":true}]",
                "[{\"name\":\"x\",\"initargs\":[]},{\"name\":\"x\",\"initargs\":[]}]"
            })
    void malformedSlotsAreRefused(String slots) throws Malformed {
        Call call = SlotOperation.DEFCLASS.call("a", "hash", List.of(), Json.read(slots));
        assertThat(call.flaw()).get().asString().startsWith("argument 4 of defclass (slots) must be");
    }
}
