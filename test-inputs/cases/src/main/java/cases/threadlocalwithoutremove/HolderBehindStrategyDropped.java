package cases.threadlocalwithoutremove;

import org.springframework.scheduling.annotation.Scheduled;

public class HolderBehindStrategyDropped {
    @Scheduled(cron = "0 0 2 * * *")
    public void nightlyPurge() {
        ActorHolder.bind("system"); // expect: ThreadLocalWithoutRemove
        System.out.println("Purging as " + ActorHolder.current());
    }
}
