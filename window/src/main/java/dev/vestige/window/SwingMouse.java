package dev.vestige.window;

import dev.vestige.window.Events.Kind;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.util.function.DoubleSupplier;

/** Queues a component's mouse events on the event thread, for the painter's thread to play into a {@link Mouse}. */
final class SwingMouse extends MouseAdapter {
    /** By AWT's number, less 1. */
    private static final Mouse.Button[] BUTTONS = {
        Mouse.Button.LEFT, Mouse.Button.MIDDLE, Mouse.Button.RIGHT, Mouse.Button.BACK, Mouse.Button.FORWARD
    };
    /** X11 spends two numbers on scrolling sideways. */
    private static final int X11_BACK = 6;

    private final Input input = new Input();
    private final DoubleSupplier scale;
    private final Runnable onEvent;
    private boolean found;
    private float lastX;
    private float lastY;

    SwingMouse(DoubleSupplier scale, Runnable onEvent) {
        this.scale = scale;
        this.onEvent = onEvent;
    }

    Mouse mouse() {
        return input.mouse;
    }

    synchronized void poll() {
        input.beginPoll();
        input.deliver();
    }

    /** Lets go of the buttons, whose release will not be heard. */
    synchronized void abandon() {
        input.abandon();
        found = false;
    }

    @Override
    public synchronized void mouseEntered(MouseEvent event) {
        // Where it comes in is no movement, unless it was dragged and so followed outside.
        if (event.getModifiersEx() == 0) found = false;
        move(event);
    }

    @Override
    public synchronized void mouseMoved(MouseEvent event) {
        move(event);
    }

    @Override
    public synchronized void mouseDragged(MouseEvent event) {
        move(event);
    }

    @Override
    public synchronized void mousePressed(MouseEvent event) {
        button(event, Kind.BUTTON_DOWN);
    }

    @Override
    public synchronized void mouseReleased(MouseEvent event) {
        button(event, Kind.BUTTON_UP);
    }

    /** AWT reports scrolling sideways as the wheel with Shift. */
    @Override
    public synchronized void mouseWheelMoved(MouseWheelEvent event) {
        move(event);
        float towards = (float) event.getPreciseWheelRotation();
        input.events.add(Kind.WHEEL).by(event.isShiftDown() ? towards : 0, event.isShiftDown() ? 0 : -towards);
    }

    private void button(MouseEvent event, Kind kind) {
        move(event);
        int index = event.getButton() - (event.getButton() >= X11_BACK ? 3 : 1);
        if (index >= 0 && index < BUTTONS.length) input.events.add(kind).button = BUTTONS[index];
    }

    private void move(MouseEvent event) {
        float x = (float) (event.getX() * scale.getAsDouble());
        float y = (float) (event.getY() * scale.getAsDouble());
        input.events.add(Kind.MOVE).at(x, y).by(found ? x - lastX : 0, found ? y - lastY : 0);
        found = true;
        lastX = x;
        lastY = y;
        onEvent.run();
    }
}
