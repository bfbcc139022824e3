package dev.vestige.rhi.testing.validation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.vestige.rhi.device.Rule;
import dev.vestige.rhi.device.Validation;
import dev.vestige.rhi.device.ValidationException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RulesTest {
    static Stream<Misuse> essential() {
        return Stream.of(
                        CreationMisuses.ofResources(),
                        CreationMisuses.ofBindGroups(),
                        CreationMisuses.ofPasses(),
                        CreationMisuses.ofPipelines(),
                        CommandMisuses.ofOwnership(),
                        CommandMisuses.ofTransfers(),
                        CommandMisuses.ofOrder(),
                        CommandMisuses.ofState(),
                        CommandMisuses.ofDraws())
                .flatMap(List::stream);
    }

    static List<Misuse> costly() {
        return CommandMisuses.costly();
    }

    @ParameterizedTest
    @MethodSource("essential")
    void isRefusedAtEveryLevel(Misuse misuse) {
        assertRefused(misuse, Validation.ESSENTIAL);
        assertRefused(misuse, Validation.FULL);
    }

    @ParameterizedTest
    @MethodSource("costly")
    void isRefusedByFullValidationOnly(Misuse misuse) {
        assertThatCode(() -> misuse.commit(Validation.ESSENTIAL)).doesNotThrowAnyException();
        assertRefused(misuse, Validation.FULL);
        assertRefused(misuse, Validation.PORTABLE);
    }

    @Test
    void everyRuleButTheDriversOwnHasAMisuse() {
        assertThat(Stream.concat(essential(), costly().stream()).map(Misuse::rule))
                .containsAll(EnumSet.complementOf(EnumSet.of(Rule.DRIVER_MESSAGE)));
    }

    @Test
    void everyRuleIsInTheManual() throws IOException {
        String manual = Files.readString(Path.of(System.getProperty("vestige.root"), "docs", "validation.md"));
        assertThat(Rule.values()).allSatisfy(rule -> assertThat(manual).contains("`" + rule + "`"));
    }

    private static void assertRefused(Misuse misuse, Validation level) {
        assertThatThrownBy(() -> misuse.commit(level))
                .hasMessageContaining(misuse.message())
                .isInstanceOfSatisfying(
                        ValidationException.class, e -> assertThat(e.rule()).isEqualTo(misuse.rule()));
    }
}
