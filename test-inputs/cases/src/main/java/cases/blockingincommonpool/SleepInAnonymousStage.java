package cases.blockingincommonpool;

import cn.hutool.core.thread.ThreadUtil;
import java.util.Arrays;
import java.util.function.Consumer;

public class SleepInAnonymousStage {
    public void send(String[] phones, Consumer<String> gateway) {
        Arrays.stream(phones).parallel().forEach(new Consumer<String>() {
            @Override
            public void accept(String phone) {
                gateway.accept(phone);
                ThreadUtil.sleep(200); // expect: BlockingInCommonPool
            }
        });
    }
}
