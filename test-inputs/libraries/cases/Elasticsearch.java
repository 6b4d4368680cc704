import co.elastic.clients.elasticsearch.*;
import co.elastic.clients.elasticsearch.core.*;
import org.elasticsearch.client.Request;
import org.elasticsearch.client.RestClient;
import org.opensearch.client.opensearch.OpenSearchAsyncClient;
import org.opensearch.client.opensearch.OpenSearchClient;
import org.springframework.data.elasticsearch.core.ElasticsearchOperations;

class Elasticsearch {
  ElasticsearchClient client;
  ElasticsearchAsyncClient later;
  OpenSearchClient open;
  OpenSearchAsyncClient openLater;
  RestClient rest;
  ElasticsearchOperations template;

  synchronized void blocking() throws Exception {
    client.search(b -> b.index("i"), String.class); // finding: HTTP call
    client.ping(); // finding: HTTP call
    client.indices().exists(b -> b.index("i")); // finding: HTTP call
    open.count(); // finding: HTTP call
    rest.performRequest(new Request("GET", "/")); // finding: HTTP call
    template.save("x"); // finding: HTTP call
    template.search(template.matchAllQuery(), String.class); // finding: HTTP call
    template.indexOps(String.class).refresh(); // finding: HTTP call
  }

  synchronized void safe(SearchResponse<String> response) throws Exception {
    later.search(b -> b.index("i"), String.class);
    later.indices().exists(b -> b.index("i"));
    openLater.count();
    client.indices();
    client._jsonpMapper();
    client.withTransportOptions(client._transportOptions());
    SearchRequest.of(b -> b.index("i").query(q -> q.matchAll(m -> m)));
    response.hits().hits();
    rest.performRequestAsync(new Request("GET", "/"), null);
    template.matchAllQuery();
    template.indexOps(String.class).createMapping();
  }
}
