package cases.threadlocalwithoutremove;

import java.util.Calendar;
import java.util.Date;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;

public class OtherSettersAreFine {
    private static final ThreadLocal<Calendar> CALENDAR = ThreadLocal.withInitial(Calendar::getInstance);
    private final AtomicReference<Date> lastCutOff = new AtomicReference<>();
    private final Map<String, String> mdc = new HashMap<>();

    public void cutOff(int hour) {
        CALENDAR.get().set(Calendar.HOUR_OF_DAY, hour);
        lastCutOff.set(CALENDAR.get().getTime());
        mdc.put("hour", String.valueOf(hour));
    }
}
