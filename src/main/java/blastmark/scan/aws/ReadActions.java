package blastmark.scan.aws;

import blastmark.common.io.Wildcard;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tells reads from writes by the verb that AWS begins an action's name with. */
final class ReadActions {
  private static final List<String> VERBS =
      List.of(
          "get list describe batchget batchdescribe batchlist batchcheck view lookup search query scan select partiqlselect read head check validate estimate preview simulate filter download discover retrieve decrypt detect startquery stopquery startlivetail stoplivetail testmetricfilter generatecredentialreport generateservicelastaccesseddetails"
              .split(" ", -1));

  /**
   * With a reading verb, yet they change something or hand out a credential to act with. The
   * Service Authorization Reference gives most of them the access level Write.
   */
  private static final List<String> WRITES =
      List.of(
          "athena:StartQueryExecution",
          "athena:GetSessionEndpoint",
          "athena:StopQueryExecution",
          "acm:GetAcmeExternalAccountBindingCredentials",
          "aidevops:DiscoverTopology",
          "bedrock-agentcore:GetResourcePaymentToken",
          "cloudwatch:GetSpaceCredentials",
          "codeconnections:GetIndividualAccessToken",
          "codestar-connections:GetIndividualAccessToken",
          "elasticmapreduce:GetPersistentAppUIPresignedURL",
          "lakeformation:GetDataAccess",
          "lakeformation:GetTemporaryGluePartitionCredentials",
          "lakeformation:GetTemporaryGlueTableCredentials",
          "lookoutmetrics:DetectMetricSetConfig",
          "redshift:GetIdentityCenterAuthToken",
          "redshift-serverless:GetIdentityCenterAuthToken",
          "route53globalresolver:GetAccessToken",
          "cloudshell:GetFileUploadUrls",
          "cognito-identity:GetId",
          "cognito-identity:GetCredentialsForIdentity",
          "cognito-idp:GetTokensFromRefreshToken",
          "datazone:GetIamPortalLoginUrl",
          "bedrock-agentcore:GetWorkloadAccessToken",
          "bedrock-agentcore:GetWorkloadAccessTokenForJWT",
          "bedrock-agentcore:GetWorkloadAccessTokenForUserId",
          "elasticmapreduce:GetOnClusterAppUIPresignedURL",
          "elasticmapreduce:GetSessionEndpoint",
          "lambda:CheckpointDurableExecution",
          "license-manager:CheckInLicense",
          "license-manager:CheckoutLicense",
          "license-manager:CheckoutBorrowLicense",
          "security-ir:GetCaseAttachmentUploadUrl",
          "states:GetActivityTask",
          "storagegateway:RetrieveTapeArchive",
          "storagegateway:RetrieveTapeRecoveryPoint",
          "sts:GetDelegatedAccessToken",
          "sts:GetFederationToken",
          "sts:GetWebIdentityToken");

  private static final Map<String, List<String>> EXCEPTIONS_BY_SERVICE =
      Stream.concat(
              WRITES.stream(),
              SampleAction.ALL.stream()
                  .filter(sample -> sample.is(SampleAction.Mark.SIGNS_IN))
                  .map(SampleAction::action))
          .map(action -> action.toLowerCase(Locale.ROOT))
          .collect(Collectors.groupingBy(ReadActions::service));

  private ReadActions() {}

  /** Whether every action that this lower-case pattern matches is a read. */
  static boolean onlyReads(String pattern) {
    return hasReadingVerb(pattern) && exceptionsIn(pattern).findAny().isEmpty();
  }

  /** The actions that this lower-case pattern matches, and that are no reads despite their verb. */
  static Stream<String> exceptionsIn(String pattern) {
    String service = service(pattern);
    Stream<String> candidates =
        Overlap.literalPrefix(service).equals(service)
            ? EXCEPTIONS_BY_SERVICE.getOrDefault(service, List.of()).stream()
            : EXCEPTIONS_BY_SERVICE.values().stream().flatMap(List::stream);
    return candidates.filter(action -> Wildcard.covers(pattern, action));
  }

  private static String service(String action) {
    return action.substring(0, action.indexOf(':') + 1);
  }

  /** Whether every action that this lower-case pattern matches begins with a reading verb. */
  static boolean hasReadingVerb(String pattern) {
    int name = pattern.indexOf(':') + 1;
    return name > 0 && VERBS.stream().anyMatch(verb -> pattern.startsWith(verb, name));
  }
}
