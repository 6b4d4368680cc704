package cases.unboundedqueue;

public interface Backlogs {
    int UNLIMITED = Integer.MAX_VALUE;
    int STANDARD = 512;
}
