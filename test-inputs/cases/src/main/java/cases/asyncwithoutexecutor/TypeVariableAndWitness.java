package cases.asyncwithoutexecutor;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;

public class TypeVariableAndWitness {
    public <S extends CompletionStage<String>> CompletionStage<Integer> length(S body) {
        return body.thenApplyAsync(String::length); // expect: AsyncWithoutExecutor
    }

    public CompletableFuture<List<String>> noTags() {
        return CompletableFuture
                .<List<String>>supplyAsync(ArrayList::new); // expect: AsyncWithoutExecutor
    }
}
