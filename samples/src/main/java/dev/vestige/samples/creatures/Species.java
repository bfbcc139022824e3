package dev.vestige.samples.creatures;

import dev.vestige.scene.Model;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A kind of creature, about a metre tall. Its model has 9 skinned parts, a clip for each {@link Move}, and joints named
 * {@code hips}, {@code chest} and {@code head} besides its {@link #feet}. It is built when it is first asked for, by any thread.
 */
public enum Species {
    /** On four legs, with a brush of a tail. It trots and gallops. */
    FOX,
    /** On two legs, with long ears and a scarf. It walks and hops. */
    RABBIT,
    /** On two legs, with horns and small wings. It waddles and scurries. */
    DRAGON;

    private record Built(Model model, List<String> feet, Gait walk, Gait run) {}

    private static final Map<Species, Built> BUILT = new ConcurrentHashMap<>();

    /** The coats that suit it, the commonest first. */
    public List<Coat> coats() {
        return switch (this) {
            case FOX -> Fox.COATS;
            case RABBIT -> Rabbit.COATS;
            case DRAGON -> Dragon.COATS;
        };
    }

    /** Its model in a coat. All of a species' models share their meshes and clips. */
    public Model model(Coat coat) {
        return built().model.withMaterials(coat::dye);
    }

    /** The names of the joints at its ankles, such as {@code foot.L}. One that is planted is at the height of its rest. */
    public List<String> feet() {
        return built().feet;
    }

    /** The metres a second at which it must move along +Z, while a clip plays at speed 1, for its feet not to slide. */
    public float groundSpeed(Move move) {
        return move == Move.WALK || move == Move.RUN
                ? (float) (gait(move).metresPerCycle() / gait(move).seconds())
                : 0;
    }

    Gait gait(Move move) {
        return move == Move.RUN ? built().run : built().walk;
    }

    private Built built() {
        return BUILT.computeIfAbsent(this, Species::build);
    }

    private Built build() {
        Body body =
                switch (this) {
                    case FOX -> Fox.body();
                    case RABBIT -> Rabbit.body();
                    case DRAGON -> Dragon.body();
                };
        List<String> feet =
                body.legs.stream().map(leg -> leg.limb().last().name()).toList();
        return new Built(body.model(name().toLowerCase(Locale.ROOT)), feet, body.walk, body.run);
    }
}
