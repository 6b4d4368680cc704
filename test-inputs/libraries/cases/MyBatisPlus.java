import com.baomidou.mybatisplus.core.mapper.BaseMapper;
import com.baomidou.mybatisplus.core.toolkit.Wrappers;
import com.baomidou.mybatisplus.extension.toolkit.Db;
import com.baomidou.mybatisplus.spring.service.IService;
import java.util.List;

class MyBatisPlus {
  IService<String> service;
  BaseMapper<String> mapper;

  synchronized void blocking() {
    service.getById(1); // finding: Database call
    service.saveBatch(List.of("a")); // finding: Database call
    service.lambdaQuery().eq(String::length, 1).list(); // finding: Database call
    service.update().set("a", 1).update(); // finding: Database call
    mapper.insertOrUpdate("a"); // finding: Database call
    Db.list(String.class); // finding: Database call
  }

  synchronized void safe() {
    service.lambdaQuery().eq(String::length, 1);
    service.update().set("a", 1);
    service.getBaseMapper();
    Wrappers.<String>lambdaQuery().eq(String::length, 1).orderByAsc(String::length);
    Db.update(String.class);
  }
}
