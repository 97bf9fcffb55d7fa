package blastmark.scan.report;

import blastmark.common.io.Writable;
import blastmark.common.model.Labelled;
import blastmark.scan.model.Report;
import blastmark.scan.stored.StoredReport;
import blastmark.scan.stored.StoredReports;

/** The files that a scan can write. */
public enum Format implements Labelled {
  MD("md"),
  HTML("html"),
  JSON("json"),
  SARIF("sarif"),
  MERMAID("mmd"),
  CYCLONEDX("cdx.json");

  private final String extension;

  Format(String extension) {
    this.extension = extension;
  }

  public String fileName() {
    return "blastmark-scan." + extension;
  }

  /** The whole file, ending in a line break. */
  public Writable of(Report report) {
    return switch (this) {
      case MD -> Writable.of(MarkdownReport.render(report));
      case HTML -> Writable.of(HtmlReport.render(report));
      case JSON -> StoredReports.toJson(StoredReport.of(report, Headline.of(report)));
      case SARIF -> Writable.of(Sarif.render(report, SarifOptions.DEFAULT));
      case MERMAID -> Writable.of(Mermaid.render(report));
      case CYCLONEDX -> Writable.of(CycloneDx.render(report));
    };
  }

  public String render(Report report) {
    return of(report).text();
  }
}
