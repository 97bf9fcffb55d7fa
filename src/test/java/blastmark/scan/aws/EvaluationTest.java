package blastmark.scan.aws;

import static blastmark.scan.aws.Exports.boundary;
import static blastmark.scan.aws.Exports.policy;
import static blastmark.scan.aws.Exports.role;
import static blastmark.scan.aws.Exports.subject;
import static blastmark.scan.aws.Exports.user;
import static org.assertj.core.api.Assertions.assertThat;

import blastmark.scan.model.cloud.Account;
import blastmark.scan.model.cloud.ActionClass;
import blastmark.scan.model.cloud.Grant;
import blastmark.scan.model.cloud.Identity;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The cases follow the IAM User Guide's "Policy evaluation logic" and "Permissions boundaries". */
class EvaluationTest {
  private static final String NOTHING = "writes, in no high-impact class";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      '' | read-only
      Allow * on * | full admin
      Allow *:* on * | full admin
      Allow * on *; Deny * on * | read-only
      Allow S3:gEt*bjec? on * | data read, read-only
      Allow ec2:Describe*,iam:List* on * | read-only
      Allow sns:Publish on * | writes, in no high-impact class
      Allow kms:Decrypt on * if | KMS decrypt (conditional), read-only
      Allow cloudtrail:StopLogging on * | audit-log tampering
      Allow ssm:SendCommand on * | privilege escalation, compute launch
      Allow ssm:SendCommand on arn:aws:ec2:*:*:instance/i-1; Allow iam:PassRole on * | compute launch (named resources)
      Allow secretsmanager:GetSecretValue on arn:aws:secretsmanager:eu-west-1:111122223333:secret:app-* | secrets read (named resources), read-only
      Allow secretsmanager:GetSecretValue on arn:aws:secretsmanager:*:444455556666:secret:x | secrets read (named resources), read-only
      Allow secretsmanager:GetSecretValue on arn:aws:s3:::bucket/* | read-only
      Allow * on arn:aws:s3:::bucket/* | data destruction (named resources), data read (named resources)
      Allow s3:GetObject on arn:aws:s3:::bucket | read-only
      Allow s3:* on *; Deny s3:Delete*,s3:Put* on * | data read
      Allow s3:GetObject on *; Deny s3:* on arn:aws:s3:::* | read-only
      Allow s3:GetObject on *; Deny s3:* on * if | data read, read-only
      Allow s3:GetObject on *; Deny s3:* on arn:aws:s3:::*log*/* | data read, read-only
      Allow s3:GetObject on arn:aws:s3:::app-logs/*; Deny s3:* on arn:aws:s3:::*log* | read-only
      Allow s3:GetObject on arn:aws:s3:::app/*; Deny s3:* on arn:aws:s3:::APP/* | data read (named resources), read-only
      Allow s3:GetObject on *; Deny s3:* on !arn:aws:s3:::app/* | data read (named resources), read-only
      Allow s3:GetObject on arn:aws:s3:::hr/*; Deny s3:* on !arn:aws:s3:::app/* | read-only
      Allow s3:GetObject on !arn:aws:s3:::hr/* | data read, read-only
      Allow s3:GetObject on !* | read-only
      Allow * on *; Deny !s3:Get*,s3:List* on * | data read, read-only
      Allow * on *; Deny s3:* on arn:aws:s3:::audit/* | full admin
      Allow iam:PassRole on * | writes, in no high-impact class
      Allow ec2:RunInstances on * | compute launch
      Allow iam:PassRole,ec2:RunInstances on * | privilege escalation, compute launch
      Allow iam:PassRole on * if; Allow lambda:CreateFunction on * | privilege escalation (conditional), compute launch
      Allow iam:CreatePolicyVersion on * | privilege escalation
      Allow iam:CreateAccessKey on ~user/${aws:username} | writes, in no high-impact class
      Allow iam:PutUserPolicy on ~user/${aws:username} | privilege escalation (named resources)
      Allow sts:AssumeRole on arn:aws:iam::444455556666:role/x | role assumption (named resources)
      """)
  void anIdentityPolicyGivesWhatAwsWouldAllow(String statements, String expected) throws Exception {
    assertThat(subject(user("subject", statements)).describe()).isEqualTo(expected);
  }

  @Test
  void notActionAllowsAllButWhatItLists() throws Exception {
    Identity powerUser = subject(user("subject", "Allow !iam:*,organizations:* on *"));
    assertThat(powerUser.grants())
        .extracting(Grant::actionClass)
        .contains(ActionClass.DATA_DESTRUCTION, ActionClass.SECRETS_READ)
        .doesNotContain(ActionClass.FULL_ADMIN);
    assertThat(powerUser.grants())
        .flatMap(Grant::actions)
        .noneMatch(action -> action.startsWith("iam:"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Allow iam:AttachUserPolicy on * | Allow s3:*,cloudwatch:*,ec2:* on * | read-only
      '' | Allow * on * | read-only
      Allow * on * | Allow * on * | full admin
      Allow * on * | Allow s3:Get* on * | data read, read-only
      Allow * on * | Allow ec2:Describe* on * | read-only
      Allow kms:Decrypt on * | Allow * on *; Deny kms:* on * | read-only
      Allow kms:Decrypt on * | Allow kms:* on * if | KMS decrypt (conditional), read-only
      Allow s3:GetObject on arn:aws:s3:::a/* | Allow s3:* on arn:aws:s3:::b/* | read-only
      Allow s3:GetObject on arn:aws:s3:::prod-* | Allow s3:* on arn:aws:s3:::*-logs/* | data read (named resources), read-only
      """)
  void aBoundaryLimitsAndNeverGrants(String identity, String limit, String expected)
      throws Exception {
    assertThat(
            subject(user("subject", identity, boundary("limit")), policy("limit", limit))
                .describe())
        .isEqualTo(expected);
  }

  @Test
  void aGroupsPoliciesAllowAndDenyForItsMembers() throws Exception {
    Identity member =
        subject(
            user("subject", "Allow kms:Decrypt on *", "\"GroupList\":[\"team\"]"),
            Exports.entry("Group", "team", "Deny kms:* on *", Exports.attached("publish")),
            policy("publish", "Allow sns:Publish on *"));
    assertThat(member.describe()).isEqualTo(NOTHING);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Allow sts:AssumeRole on ~role/admin | Allow sts:AssumeRole by ~root | full admin (via admin)
      Allow sts:* on ~role/a* | Allow sts:AssumeRole by 111122223333 | full admin (via admin)
      '' | Allow sts:AssumeRole by ~root | read-only
      '' | Allow sts:AssumeRole by ~user/subject | full admin (via admin)
      '' | Allow sts:AssumeRole by * | full admin (via admin)
      '' | Allow sts:AssumeRoleWithSAML by * | read-only
      Allow sts:AssumeRole on ~role/admin | Allow sts:AssumeRole by ~user/other | read-only
      Allow sts:AssumeRole on ~role/admin | Allow sts:AssumeRole by arn:aws:iam::444455556666:root | read-only
      Deny sts:AssumeRole on * | Allow sts:AssumeRole by ~user/subject | read-only
      '' | Allow sts:AssumeRole by *; Deny sts:AssumeRole by ~user/subject | read-only
      '' | Allow sts:AssumeRole by ~user/subject if | full admin (conditional, via admin)
      """)
  void aRoleIsAssumedWhereItsTrustPolicyAllowsIt(String statements, String trust, String expected)
      throws Exception {
    Identity caller = subject(user("subject", statements), role("admin", trust, "Allow * on *"));
    assertThat(caller.grants().isEmpty() ? caller.describe() : caller.grants().get(0).describe())
        .isEqualTo(expected);
  }

  @Test
  void aBoundaryLimitsARoleThatATrustPolicyNamesButNotAUser() throws Exception {
    String admin =
        role("admin", "Allow sts:AssumeRole by ~user/subject,~role/subject", "Allow * on *");
    String limit = policy("limit", "Allow s3:* on *");
    assertThat(
            subject(user("subject", "", boundary("limit")), admin, limit)
                .holds(ActionClass.FULL_ADMIN))
        .isTrue();
    assertThat(subject(role("subject", "", "", boundary("limit")), admin, limit).grants())
        .isEmpty();
  }

  @Test
  void rolesAreFollowedToTheEndEvenInACycle() throws Exception {
    Identity caller =
        subject(
            user("subject", ""),
            role("a", "Allow sts:AssumeRole by ~user/subject,~role/b", ""),
            role("b", "Allow sts:AssumeRole by ~role/a", ""),
            role("c", "Allow sts:AssumeRole by ~role/b", "Allow kms:Decrypt on *"),
            role("d", "Allow sts:AssumeRole by ~role/c", "Allow * on *"));
    assertThat(caller.describe()).startsWith("full admin (via a > b > c > d)");
  }

  @Test
  void identitiesAreRankedWorstFirst() throws Exception {
    Account account =
        Exports.evaluate(
            Exports.export(
                user("a", "Allow s3:GetObject on *"),
                user("b", "Allow s3:* on *"),
                user("c", "Allow * on *"),
                user("d", ""),
                user("e", "Allow iam:* on *")));
    assertThat(account.identities())
        .extracting(Identity::name)
        .containsExactly("c", "e", "b", "a", "d");
  }
}
