package cases.asyncwithoutexecutor;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import lombok.extern.slf4j.Slf4j;

@Slf4j
public class EveryTwoStageOverload {
    public List<CompletionStage<?>> watch(CompletableFuture<String> hotel, CompletableFuture<String> flight, Runnable done) {
        return List.of(
                hotel.thenAcceptBothAsync(flight, (room, seat) -> log.info("{} {}", room, seat)), // expect: AsyncWithoutExecutor
                hotel.runAfterBothAsync(flight, done), // expect: AsyncWithoutExecutor
                hotel.acceptEitherAsync(flight, log::info), // expect: AsyncWithoutExecutor
                hotel.runAfterEitherAsync(flight, done)); // expect: AsyncWithoutExecutor
    }
}
