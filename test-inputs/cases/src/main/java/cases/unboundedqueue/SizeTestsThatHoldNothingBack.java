package cases.unboundedqueue;

import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;

public class SizeTestsThatHoldNothingBack {
    private final BlockingQueue<String> uploads = new LinkedBlockingQueue<>(); // expect: UnboundedQueue
    private final BlockingQueue<String> mails = new LinkedBlockingQueue<>(); // expect: UnboundedQueue
    private final BlockingQueue<String> texts = new LinkedBlockingQueue<>(); // expect: UnboundedQueue
    private final Map<Integer, BlockingQueue<String>> lanes = new ConcurrentHashMap<>();

    public void upload(String file) {
        if (uploads.size() > 1_000) {
            System.err.println("Uploads are falling behind");
        }
        uploads.add(file);
    }

    public void mail(String mail) {
        if (mails.size() < 1_000) {
            mails.add(mail);
        }
    }

    public void urgentMail(String mail) {
        mails.add(mail);
    }

    public void text(String text) {
        if (mails.size() < 1_000) {
            texts.add(text);
        }
    }

    public void openLane(int lane) {
        lanes.put(lane, new LinkedBlockingQueue<>()); // expect: UnboundedQueue
    }

    public void enter(int lane, String car) {
        BlockingQueue<String> cars = lanes.get(lane);
        if (cars.size() < 20) {
            cars.add(car);
        }
    }

    public void announce(String notice) {
        lanes.values().forEach(cars -> cars.add(notice));
    }
}
