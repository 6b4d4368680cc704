import java.nio.file.Path;
import java.time.Duration;
import software.amazon.awssdk.core.ResponseInputStream;
import software.amazon.awssdk.core.async.AsyncRequestBody;
import software.amazon.awssdk.core.async.AsyncResponseTransformer;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.core.sync.ResponseTransformer;
import software.amazon.awssdk.enhanced.dynamodb.*;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.s3.*;
import software.amazon.awssdk.services.s3.model.*;
import software.amazon.awssdk.services.s3.presigner.S3Presigner;
import software.amazon.awssdk.services.sqs.*;

class Aws {
  S3Client s3;
  S3AsyncClient later;
  SqsClient sqs;
  SqsAsyncClient sqsLater;
  DynamoDbClient dynamo;
  DynamoDbTable<String> table;
  Object kept;

  synchronized void blocking(GetObjectRequest get, Path file, ResponseInputStream<?> body) throws Exception {
    s3.getObject(get); // finding: HTTP call
    s3.getObject(get, file); // finding: HTTP call
    s3.getObject(get, ResponseTransformer.toBytes()); // finding: HTTP call
    s3.getObjectAsBytes(b -> b.key("k")); // finding: HTTP call
    s3.putObject(b -> b.key("k"), RequestBody.empty()); // finding: HTTP call
    s3.listBuckets(); // finding: HTTP call
    s3.waiter().waitUntilBucketExists(b -> b.bucket("b")); // finding: HTTP call
    for (S3Object each : s3.listObjectsV2Paginator(b -> b.bucket("b")).contents()) kept = each; // finding: HTTP call
    s3.listObjectsV2Paginator(b -> b.bucket("b")).stream().count(); // finding: HTTP call
    body.readAllBytes(); // finding: Network IO
    later.headObject(b -> b.key("k")).join(); // finding: Wait for a future
    sqs.sendMessage(b -> b.queueUrl("q")); // finding: HTTP call
    dynamo.getItem(b -> b.tableName("t")); // finding: HTTP call
    table.putItem("x"); // finding: HTTP call
    table.scan().items().forEach(item -> kept = item); // finding: HTTP call
  }

  synchronized void safe(GetObjectRequest get, S3Presigner signer, GetObjectResponse response) {
    later.getObject(get, AsyncResponseTransformer.toBytes());
    later.putObject(b -> b.key("k"), AsyncRequestBody.fromString("x"));
    later.listObjectsV2Paginator(b -> b.bucket("b"));
    later.waiter().waitUntilBucketExists(b -> b.bucket("b"));
    sqsLater.sendMessage(b -> b.queueUrl("q"));
    s3.serviceName();
    s3.serviceClientConfiguration().region();
    s3.utilities().getUrl(b -> b.bucket("b").key("k"));
    kept = s3.listObjectsV2Paginator(b -> b.bucket("b")).contents().stream();
    S3Client.builder().region(Region.EU_WEST_1).build();
    get.toBuilder().key("k").build();
    response.toBuilder().build().contentLength();
    signer.presignGetObject(b -> b.signatureDuration(Duration.ofMinutes(1)).getObjectRequest(get));
    table.scan();
    table.tableName();
  }

  @org.springframework.transaction.annotation.Transactional
  public void inTransaction() {
    sqs.sendMessage(b -> b.queueUrl("q")); // finding: HTTP call inside
    sqsLater.sendMessage(b -> b.queueUrl("q")).join(); // finding: HTTP call inside
    sqsLater.sendMessage(b -> b.queueUrl("q"));
  }
}
