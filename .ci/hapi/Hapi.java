import ca.uhn.fhir.batch2.jobs.config.Batch2JobsConfig;
import ca.uhn.fhir.context.FhirContext;
import ca.uhn.fhir.interceptor.api.Hook;
import ca.uhn.fhir.interceptor.api.IInterceptorService;
import ca.uhn.fhir.interceptor.api.Pointcut;
import ca.uhn.fhir.jpa.api.config.JpaStorageSettings;
import ca.uhn.fhir.jpa.api.config.ThreadPoolFactoryConfig;
import ca.uhn.fhir.jpa.api.dao.DaoRegistry;
import ca.uhn.fhir.jpa.batch2.JpaBatch2Config;
import ca.uhn.fhir.jpa.config.HapiJpaConfig;
import ca.uhn.fhir.jpa.config.r4.JpaR4Config;
import ca.uhn.fhir.jpa.config.util.HapiEntityManagerFactoryUtil;
import ca.uhn.fhir.jpa.model.config.PartitionSettings;
import ca.uhn.fhir.jpa.model.config.SubscriptionSettings;
import ca.uhn.fhir.jpa.model.dialect.HapiFhirPostgresDialect;
import ca.uhn.fhir.jpa.provider.JpaSystemProvider;
import ca.uhn.fhir.jpa.search.DatabaseBackedPagingProvider;
import ca.uhn.fhir.jpa.subscription.channel.config.SubscriptionChannelConfig;
import ca.uhn.fhir.rest.api.server.RequestDetails;
import ca.uhn.fhir.rest.server.RestfulServer;
import ca.uhn.fhir.rest.server.exceptions.AuthenticationException;
import ca.uhn.fhir.rest.server.provider.ResourceProviderFactory;
import jakarta.persistence.EntityManagerFactory;
import java.io.InputStream;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.util.Map;
import javax.sql.DataSource;
import org.apache.commons.dbcp2.BasicDataSource;
import org.eclipse.jetty.ee10.servlet.ServletContextHandler;
import org.eclipse.jetty.ee10.servlet.ServletHolder;
import org.eclipse.jetty.server.Server;
import org.hl7.fhir.instance.model.api.IBaseResource;
import org.hl7.fhir.r4.model.Flag;
import org.hl7.fhir.r4.model.Patient;
import org.springframework.beans.factory.config.ConfigurableListableBeanFactory;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;
import org.springframework.context.annotation.Primary;
import org.springframework.orm.jpa.JpaTransactionManager;
import org.springframework.orm.jpa.LocalContainerEntityManagerFactoryBean;

/**
 * HAPI FHIR's JPA server, on loopback and an empty database. It writes its base URL to a file once
 * it answers, and takes only the bearer token in FHIR_TOKEN.
 *
 * <p>Usage: Hapi JDBC_URL FILE
 */
@Configuration(proxyBeanMethods = false)
@Import({
  JpaR4Config.class,
  HapiJpaConfig.class,
  JpaBatch2Config.class,
  Batch2JobsConfig.class,
  SubscriptionChannelConfig.class,
  ThreadPoolFactoryConfig.class
})
public class Hapi {
  private static final String SCHEMA =
      "/ca/uhn/hapi/fhir/jpa/docs/database/nonpartitioned/postgres.sql";
  private static final BasicDataSource DATABASE = new BasicDataSource();

  public static void main(String[] args) throws Exception {
    DATABASE.setUrl(args[0]);
    DATABASE.setMaxTotal(20);
    try (Connection connection = DATABASE.getConnection();
        InputStream schema = Hapi.class.getResourceAsStream(SCHEMA)) {
      connection.createStatement().execute(new String(schema.readAllBytes(), StandardCharsets.UTF_8));
    }
    var spring = new AnnotationConfigApplicationContext(Hapi.class);
    spring.getBean(IInterceptorService.class).registerInterceptor(new Meddler(spring.getBean(DaoRegistry.class)));

    RestfulServer fhir = new RestfulServer(spring.getBean(FhirContext.class));
    fhir.registerProviders(spring.getBean(ResourceProviderFactory.class).createProviders());
    fhir.registerProvider(spring.getBean(JpaSystemProvider.class));
    fhir.setPagingProvider(spring.getBean(DatabaseBackedPagingProvider.class));
    fhir.registerInterceptor(new TokenCheck());
    ServletHolder servlet = new ServletHolder(fhir);
    servlet.setInitOrder(1);
    ServletContextHandler context = new ServletContextHandler();
    context.addServlet(servlet, "/fhir/*");
    Server jetty = new Server(new InetSocketAddress("127.0.0.1", 0));
    jetty.setHandler(context);
    jetty.start();
    Files.writeString(Path.of(args[1]), jetty.getURI().resolve("/fhir").toString());
  }

  /** Refuses a request without the token. */
  public static class TokenCheck {
    @Hook(Pointcut.SERVER_INCOMING_REQUEST_POST_PROCESSED)
    public void check(RequestDetails request) {
      if (!("Bearer " + System.getenv("FHIR_TOKEN")).equals(request.getHeader("Authorization"))) {
        throw new AuthenticationException();
      }
    }
  }

  /** Does more than it was asked to, for a new patient with one of two family names. */
  public record Meddler(DaoRegistry daos) {
    @Hook(Pointcut.STORAGE_PRESTORAGE_RESOURCE_CREATED)
    public void changeContent(IBaseResource resource) {
      if (isNamed(resource, "Rewritten")) {
        ((Patient) resource).setActive(false);
      }
    }

    @Hook(Pointcut.STORAGE_PRECOMMIT_RESOURCE_CREATED)
    public void writeSecondResource(IBaseResource resource, RequestDetails request) {
      if (isNamed(resource, "Flagged")) {
        Flag flag = new Flag().setStatus(Flag.FlagStatus.ACTIVE);
        flag.getCode().setText("Written by an interceptor");
        daos.getResourceDao(Flag.class).create(flag, request);
      }
    }

    private static boolean isNamed(IBaseResource resource, String family) {
      return resource instanceof Patient patient
          && patient.getName().stream().anyMatch(name -> family.equals(name.getFamily()));
    }
  }

  @Bean
  JpaStorageSettings storageSettings() {
    return new JpaStorageSettings();
  }

  @Bean
  PartitionSettings partitionSettings() {
    return new PartitionSettings();
  }

  @Bean
  SubscriptionSettings subscriptionSettings() {
    return new SubscriptionSettings();
  }

  @Bean
  DataSource dataSource() {
    return DATABASE;
  }

  @Bean
  LocalContainerEntityManagerFactoryBean entityManagerFactory(
      ConfigurableListableBeanFactory beans, FhirContext fhir, JpaStorageSettings settings) {
    var factory = HapiEntityManagerFactoryUtil.newEntityManagerFactory(beans, fhir, settings);
    factory.setPersistenceUnitName("hapi");
    factory.setDataSource(DATABASE);
    factory.setJpaPropertyMap(
        Map.of(
            "hibernate.dialect", HapiFhirPostgresDialect.class.getName(),
            "hibernate.search.enabled", "false"));
    return factory;
  }

  @Bean
  @Primary
  JpaTransactionManager transactionManager(EntityManagerFactory factory) {
    return new JpaTransactionManager(factory);
  }
}
