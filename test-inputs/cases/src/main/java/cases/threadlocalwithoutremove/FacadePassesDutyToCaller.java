package cases.threadlocalwithoutremove;

import lombok.experimental.UtilityClass;

public class FacadePassesDutyToCaller {
    public void onMessage(String sender, Runnable handler) {
        Sessions.login(sender); // expect: ThreadLocalWithoutRemove
        handler.run();
    }

    public void onCommand(String sender, Runnable handler) {
        Sessions.login(sender);
        try {
            handler.run();
        } finally {
            Sessions.logout();
        }
    }

    @UtilityClass
    static class Sessions {
        static void login(String user) {
            ActorHolder.bind(user);
        }

        static void logout() {
            ActorHolder.reset();
        }
    }
}
