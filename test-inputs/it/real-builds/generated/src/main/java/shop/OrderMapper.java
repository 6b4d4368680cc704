package shop;

import org.mapstruct.Mapper;
import org.mapstruct.Mapping;

@Mapper
public interface OrderMapper {
  @Mapping(target = "lines", expression = "java(new java.util.concurrent.LinkedBlockingQueue<>())")
  Order toOrder(Form form);

  record Form(String id) {}

  record Order(String id, java.util.Queue<String> lines) {}
}
