package cases.blockinginsynchronized;

import jakarta.persistence.EntityManager;
import java.util.List;
import lombok.RequiredArgsConstructor;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Update;
import org.springframework.data.repository.CrudRepository;

@RequiredArgsConstructor
public class RepositoriesAndMappersUnderMonitor {
    private final Coupons coupons;
    private final CouponMapper mapper;
    private final EntityManager entities;

    public synchronized void issue(Coupon coupon) {
        coupons.save(coupon); // expect: BlockingInSynchronized
    }

    public synchronized List<Coupon> owned(String owner) {
        return coupons.findByOwner(owner); // expect: BlockingInSynchronized
    }

    public synchronized int expire(String code) {
        return mapper.expire(code); // expect: BlockingInSynchronized
    }

    public synchronized Coupon load(String code) {
        return entities.find(Coupon.class, code); // expect: BlockingInSynchronized
    }

    public record Coupon(String code, String owner) {
    }

    public interface Coupons extends CrudRepository<Coupon, String> {
        List<Coupon> findByOwner(String owner);
    }

    @Mapper
    public interface CouponMapper {
        @Update("update coupon set expired = true where code = #{code}")
        int expire(String code);
    }
}
