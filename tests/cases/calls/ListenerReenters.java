// The listener that the constructor adds sets the flag again while the event is fired.
import java.beans.PropertyChangeSupport;

final class ListenerReenters {
    private final PropertyChangeSupport changes = new PropertyChangeSupport("document");
    private boolean dirty;

    ListenerReenters() {
        changes.addPropertyChangeListener(event -> dirty = true);
    }

    /*@ ensures !dirty;
      @ signals (Throwable) true;
      @*/
    void saved() { //~ failed
        dirty = false;
        changes.firePropertyChange("saved", false, true);
    }

    /*@ ensures !dirty;
      @ signals (Throwable) true;
      @*/
    void savedAfterwards() { //~ proved
        changes.firePropertyChange("saved", false, true);
        dirty = false;
    }
}
