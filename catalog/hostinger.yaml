id: hostinger
name: Hostinger
source: tools/list of npm package hostinger-api-mcp 1.63.2
checked: "2026-12-31"
checked_version: "1.63.2"
match:
  npm: [hostinger-api-mcp]
  commands: [hostinger-api-mcp]
capabilities: [cloud]
private_data: true
tools:
  hosting_listJsDeployments: read
  hosting_showJsDeploymentLogs: read
  agency-hosting_listAvailableDatacentersV1: read
  agency-hosting_listDomainsV1: read
  agency-hosting_listAgencyPlanOrderDiskUsageMetricsV1: read
  agency-hosting_listOrdersV1: read
  agency-hosting_listOrderResourceUsageMetricsV1: read
  agency-hosting_listPHPExtensionsForAWebsiteV1: read
  agency-hosting_listPHPOptionsForAWebsiteV1: read
  agency-hosting_listAvailablePHPVersionsForAnOrderV1: read
  agency-hosting_listAvailablePHPVersionsForAWebsiteV1: read
  agency-hosting_getWebsiteSetupStatusV1: read
  agency-hosting_getWebsiteSSLStatusV1: read
  agency-hosting_listWebsiteCronJobsV1: read
  agency-hosting_listWebsiteDatabasesV1: read
  agency-hosting_getWebsiteDetailsV1: read
  agency-hosting_listAgencyPlanWebsitesV1: read
  agency-hosting_listWebsiteProcessesV1: read
  agency-hosting_getWordPressSettingsV1: read
  agency-hosting_listAvailableWordPressVersionsV1: read
  billing_getCatalogItemListV1: read
  billing_getPaymentMethodListV1: read
  billing_getSubscriptionListV1: read
  DNS_getDNSSnapshotV1: read
  DNS_getDNSSnapshotListV1: read
  DNS_getDNSRecordsV1: read
  DNS_validateDNSRecordsV1: read
  v2_getDomainVerificationsDIRECT: read
  domains_suggestDomainNamesFromADescriptionV1: read
  domains_suggestDomainNamesFromADomainV1: read
  domains_checkDomainAvailabilityV1: read
  domains_getDomainForwardingV1: read
  domains_getPendingIRTPVerificationV1: read
  domains_getIncomingDomainMoveV1: read
  domains_getIncomingDomainMoveListV1: read
  domains_getOutgoingDomainMoveV1: read
  domains_getOutgoingDomainMoveListV1: read
  domains_getDomainAuthorizationCodeV1: read
  domains_getDomainDetailsV1: read
  domains_getDomainListV1: read
  domains_getDomainRenewalInformationV1: read
  domains_getTransferV1: read
  domains_getTransferListV1: read
  domains_getWHOISProfileV1: read
  domains_getWHOISProfileListV1: read
  domains_getWHOISProfileUsageV1: read
  ecommerce_listDiscountsV1: read
  ecommerce_getCustomStorefrontSetupInstructionsV1: read
  ecommerce_listStoreOrdersV1: read
  ecommerce_retrieveAnOrderV1: read
  ecommerce_listStorePaymentProvidersV1: read
  ecommerce_listProductsV1: read
  ecommerce_listSalesChannelsV1: read
  ecommerce_getStoresV1: read
  ecommerce_getStoreMetadataV1: read
  ecommerce_listProductVariantsV1: read
  horizons_getWebsiteListV1: read
  horizons_getWebsiteV1: read
  hosting_listAccountCronJobsV1: read
  hosting_getCronJobOutputV1: read
  hosting_listAccountDatabasesV1: read
  hosting_listDatabaseRemoteConnectionsV1: read
  hosting_getPhpMyAdminLinkV1: read
  hosting_listAvailableDatacentersV1: read
  hosting_listWebsiteParkedDomainsV1: read
  hosting_listWebsiteSubdomainsV1: read
  hosting_listWebsiteFilesAndDirectoriesV1: read
  hosting_getWebsiteFileContentV1: read
  hosting_getGitAutoDeploymentSettingsV1: read
  hosting_listGitInstallationsV1: read
  hosting_listGitInstallationRepositoriesV1: read
  hosting_listNodeJSBuildsV1: read
  hosting_getNode_jsBuildSettingsV1: read
  hosting_getNode_jsBuildSettingsFromArchiveV1: read
  hosting_listNode_jsEnvironmentVariablesV1: read
  hosting_analyseFailedNode_jsBuildV1: read
  hosting_getNode_jsBuildDetailsV1: read
  hosting_getNodeJSBuildLogsV1: read
  hosting_getNode_jsRuntimeLogsV1: read
  hosting_listNode_jsVulnerabilitiesV1: read
  hosting_listOrdersV1: read
  hosting_getPHPDetailsV1: read
  hosting_getPHPInfoV1: read
  hosting_listWebsiteRedirectsV1: read
  hosting_getSSLStatusV1: read
  hosting_listWebsitesV1: read
  mail_listAliasesV1: read
  mail_listAPITokensV1: read
  mail_listAutorepliesV1: read
  mail_listCatchAllsV1: read
  mail_listForwardersV1: read
  mail_listAccessLogsV1: read
  mail_listActionLogsV1: read
  mail_listInboundLogsV1: read
  mail_listMailboxActionLogsV1: read
  mail_listOutboundLogsV1: read
  mail_listMailboxesV1: read
  mail_listOrdersV1: read
  mail_getOrderPlanV1: read
  mail_listWebhookDeliveryLogsV1: read
  mail_getWebhookV1: read
  mail_listWebhooksV1: read
  reach_getAutomationDetailsV1: read
  reach_listAutomationsV1: read
  reach_listAutomationStepsV1: read
  reach_getCampaignDetailsV1: read
  reach_listCampaignsV1: read
  reach_getCampaignPerformanceV1: read
  reach_listContactFieldsV1: read
  reach_listContactGroupsV1: read
  reach_listContactsV1: read
  reach_getContactDetailsV1: read
  reach_listProfileContactsV1: read
  reach_listSegmentsV1: read
  reach_countProfileSegmentContactsV1: read
  reach_listProfileSegmentContactsV1: read
  reach_getProfileSegmentDetailsV1: read
  reach_listSegmentFilterAttributesV1: read
  reach_previewContactsMatchingConditionsV1: read
  reach_listProfileSegmentsV1: read
  reach_listSegmentContactsV1: read
  reach_getSegmentDetailsV1: read
  reach_listProfileTagsV1: read
  reach_getFormDetailsV1: read
  reach_listFormsV1: read
  reach_getProfileDomainDNSStatusV1: read
  reach_getConnectedSendingDomainV1: read
  reach_listPlanFeatureAccessV1: read
  reach_getRemainingPlanLimitsV1: read
  reach_listProfilesV1: read
  reach_listEmailTemplatesV1: read
  VPS_getDataCenterListV1: read
  VPS_getProjectContainersV1: read
  VPS_getProjectContentsV1: read
  VPS_getProjectListV1: read
  VPS_getProjectLogsV1: read
  VPS_getFirewallDetailsV1: read
  VPS_getFirewallListV1: read
  VPS_getPostInstallScriptV1: read
  VPS_getPostInstallScriptsV1: read
  VPS_getPublicKeysV1: read
  VPS_getTemplateDetailsV1: read
  VPS_getTemplatesV1: read
  VPS_getActionDetailsV1: read
  VPS_getActionsV1: read
  VPS_getAttachedPublicKeysV1: read
  VPS_getBackupsV1: read
  VPS_getVirtualMachineDetailsV1: read
  VPS_getVirtualMachinesV1: read
  VPS_getScanMetricsV1: read
  VPS_getMetricsV1: read
  VPS_getSnapshotV1: read
  hosting_showAIOptionStatusV1: read
  hosting_checkIfWordPressInstallationsAreValidV1: read
  hosting_listWordPressInstallationsV1: read
  hosting_listAvailableWordPressCoreUpdatesV1: read
  hosting_getInstallationJWTTokenV1: read
  hosting_showWordPressCoreVersionV1: read
  hosting_showLiteSpeedCacheStatusV1: read
  hosting_showMaintenanceStatusV1: read
  hosting_showMemcachedObjectCacheStatusV1: read
  hosting_listAvailableWordPressPluginsV1: read
  hosting_listInstalledWordPressPluginsV1: read
  hosting_searchWordPressPluginsV1: read
  hosting_listSuggestedWordPressPluginsV1: read
  hosting_checkIfWooCommerceIsInstalledV1: read
  hosting_listInstalledWordPressThemesV1: read
  hosting_listWordPressThemesV1: read
  agency-hosting_deployNodeStaticWebsite: {effect: exec, power: deploy}
  agency-hosting_deployPhpApplication: {effect: exec, power: deploy}
  hosting_importWordpressWebsite: {effect: exec, power: deploy}
  hosting_deployWordpressPlugin: {effect: exec, power: deploy}
  hosting_deployWordpressTheme: {effect: exec, power: deploy}
  hosting_deployJsApplication: {effect: exec, power: deploy}
  hosting_deployStaticWebsite: {effect: exec, power: deploy}
  agency-hosting_importWebsiteFromArchiveV1: {effect: exec, power: deploy}
  agency-hosting_buildWebsiteNodeJSAssetsV1: {effect: exec, power: deploy}
  agency-hosting_createWebsiteCronJobV1: {effect: exec, power: deploy}
  hosting_createAccountCronJobV1: {effect: exec, power: deploy}
  hosting_startNode_jsBuildV1: {effect: exec, power: deploy}
  hosting_restartNode_jsApplicationV1: {effect: exec, power: deploy}
  hosting_deployStaticSiteArchiveV1: {effect: exec, power: deploy}
  VPS_createNewProjectV1: {effect: exec, power: deploy}
  VPS_updateProjectV1: {effect: exec, power: deploy}
  VPS_updatePostInstallScriptV1: {effect: exec, power: deploy}
  VPS_createPostInstallScriptV1: {effect: exec, power: deploy}
  hosting_importWordPressWebsiteV1: {effect: exec, power: deploy}
  hosting_installWordPressV1: {effect: exec, power: deploy}
  hosting_deployWordPressPluginV1: {effect: exec, power: deploy}
  hosting_installWordPressPluginsV1: {effect: exec, power: deploy}
  hosting_deployWordPressThemeV1: {effect: exec, power: deploy}
  hosting_installWordPressThemeV1: {effect: exec, power: deploy}
  agency-hosting_changeWebsiteDomainV1: {effect: write, power: change_settings}
  agency-hosting_linkDomainToWebsiteV1: {effect: write, power: change_settings}
  agency-hosting_unlinkDomainFromWebsiteV1: {effect: write, power: change_settings}
  agency-hosting_generateUploadURLV1: {effect: write, power: change_settings}
  agency-hosting_replaceWebsitePHPExtensionsV1: {effect: write, power: change_settings}
  agency-hosting_replaceWebsitePHPOptionsV1: {effect: write, power: change_settings}
  agency-hosting_updateWebsitePHPVersionV1: {effect: write, power: change_settings}
  agency-hosting_createANewWebsiteV1: {effect: write, power: change_settings}
  agency-hosting_reinstallWebsiteSSLV1: {effect: write, power: change_settings}
  agency-hosting_installWebsiteSSLV1: {effect: write, power: change_settings}
  agency-hosting_clearWebsiteCacheV1: {effect: write, power: change_settings}
  agency-hosting_createWebsiteDatabaseV1: {effect: write, power: change_settings}
  agency-hosting_createWebsiteDatabaseUserV1: {effect: write, power: change_settings}
  agency-hosting_changeWordPressVersionV1: {effect: write, power: change_settings}
  billing_setDefaultPaymentMethodV1: {effect: write, power: change_settings}
  billing_disableAutoRenewalV1: {effect: write, power: change_settings}
  DNS_updateDNSRecordsV1: {effect: write, power: change_settings}
  domains_updateDomainForwardingV1: {effect: write, power: change_settings}
  domains_createDomainForwardingV1: {effect: write, power: change_settings}
  domains_cancelPendingIRTPVerificationV1: {effect: write, power: change_settings}
  domains_acceptIncomingDomainMoveV1: {effect: write, power: change_settings}
  domains_rejectIncomingDomainMoveV1: {effect: write, power: change_settings}
  domains_startOutgoingDomainMoveV1: {effect: write, power: change_settings}
  domains_cancelOutgoingDomainMoveV1: {effect: write, power: change_settings}
  domains_claimFreeDomainV1: {effect: write, power: change_settings}
  domains_enableDomainLockV1: {effect: write, power: change_settings}
  domains_disableDomainLockV1: {effect: write, power: change_settings}
  domains_enablePrivacyProtectionV1: {effect: write, power: change_settings}
  domains_disablePrivacyProtectionV1: {effect: write, power: change_settings}
  domains_completeDomainSetupV1: {effect: write, power: change_settings}
  domains_updateDomainNameserversV1: {effect: write, power: change_settings}
  domains_claimFreeDomainTransferV1: {effect: write, power: change_settings}
  domains_changeWHOISProfileForDomainV1: {effect: write, power: change_settings}
  domains_setWHOISProfileAsDefaultV1: {effect: write, power: change_settings}
  domains_unsetDefaultWHOISProfileV1: {effect: write, power: change_settings}
  domains_createWHOISProfileV1: {effect: write, power: change_settings}
  ecommerce_createADiscountV1: {effect: write, power: change_settings}
  ecommerce_fulfilAnOrderV1: {effect: write, power: change_settings}
  ecommerce_enableManualPaymentMethodV1: {effect: write, power: change_settings}
  ecommerce_createAPaymentProviderConnectLinkV1: {effect: write, power: change_settings}
  ecommerce_createAProductImageUploadURLV1: {effect: write, power: change_settings}
  ecommerce_updateAProductV1: {effect: write, power: change_settings}
  ecommerce_createDigitalProductV1: {effect: write, power: change_settings}
  ecommerce_createPhysicalProductV1: {effect: write, power: change_settings}
  ecommerce_uploadAndAttachAProductImageV1: {effect: write, power: change_settings}
  ecommerce_createASalesChannelV1: {effect: write, power: change_settings}
  ecommerce_updateSalesChannelV1: {effect: write, power: change_settings}
  ecommerce_setStoreShippingV1: {effect: write, power: change_settings}
  ecommerce_createStoreV1: {effect: write, power: change_settings}
  ecommerce_updateProductVariantsInBatchV1: {effect: write, power: change_settings}
  ecommerce_createAProductVariantV1: {effect: write, power: change_settings}
  horizons_cloneWebsiteV1: {effect: write, power: change_settings}
  horizons_createWebsiteV1: {effect: write, power: change_settings}
  horizons_editWebsiteV1: {effect: write, power: change_settings}
  horizons_publishWebsiteV1: {effect: write, power: change_settings}
  hosting_clearWebsiteCacheV1: {effect: write, power: change_settings}
  hosting_toggleCachelessModeV1: {effect: write, power: change_settings}
  hosting_toggleWebsiteCacheV1: {effect: write, power: change_settings}
  hosting_changeDatabasePasswordV1: {effect: write, power: change_settings}
  hosting_createAccountDatabaseV1: {effect: write, power: change_settings}
  hosting_createDatabaseRemoteConnectionV1: {effect: write, power: change_settings}
  hosting_repairDatabaseV1: {effect: write, power: change_settings}
  hosting_setupWebsiteDatabaseV1: {effect: write, power: change_settings}
  hosting_generateAFreeSubdomainV1: {effect: write, power: change_settings}
  hosting_createWebsiteParkedDomainV1: {effect: write, power: change_settings}
  hosting_createWebsiteSubdomainV1: {effect: write, power: change_settings}
  hosting_verifyDomainOwnershipV1: {effect: write, power: change_settings}
  hosting_generateUploadURLV1: {effect: write, power: change_settings}
  hosting_updateGitAutoDeploymentSettingsV1: {effect: write, power: change_settings}
  hosting_updateNode_jsBuildSettingsV1: {effect: write, power: change_settings}
  hosting_replaceNode_jsEnvironmentVariablesV1: {effect: write, power: change_settings}
  hosting_clearNode_jsRuntimeLogsV1: {effect: write, power: change_settings}
  hosting_patchNode_jsVulnerabilitiesV1: {effect: write, power: change_settings}
  hosting_updatePHPExtensionsV1: {effect: write, power: change_settings}
  hosting_updatePHPOptionsV1: {effect: write, power: change_settings}
  hosting_updatePHPVersionV1: {effect: write, power: change_settings}
  hosting_createWebsiteRedirectV1: {effect: write, power: change_settings}
  hosting_installSSLV1: {effect: write, power: change_settings}
  hosting_toggleHTTPSRedirectV1: {effect: write, power: change_settings}
  hosting_createWebsiteV1: {effect: write, power: change_settings}
  mail_createAliasV1: {effect: write, power: change_settings}
  mail_createAPITokenV1: {effect: write, power: change_settings}
  mail_createAutoreplyV1: {effect: write, power: change_settings}
  mail_updateAutoreplyV1: {effect: write, power: change_settings}
  mail_createCatchAllV1: {effect: write, power: change_settings}
  mail_resendCatchAllConfirmationV1: {effect: write, power: change_settings}
  mail_createForwarderV1: {effect: write, power: change_settings}
  mail_resendForwarderConfirmationV1: {effect: write, power: change_settings}
  mail_updateForwarderKeepCopySettingV1: {effect: write, power: change_settings}
  mail_createMailboxV1: {effect: write, power: change_settings}
  mail_changeMailboxPasswordV1: {effect: write, power: change_settings}
  mail_createWebhookV1: {effect: write, power: change_settings}
  mail_updateWebhookV1: {effect: write, power: change_settings}
  mail_regenerateWebhookSecretV1: {effect: write, power: change_settings}
  mail_testWebhookV1: {effect: write, power: change_settings}
  reach_createADraftCampaignV1: {effect: write, power: change_settings}
  reach_updateAContactFieldV1: {effect: write, power: change_settings}
  reach_createAContactFieldV1: {effect: write, power: change_settings}
  reach_createANewContactV1: {effect: write, power: change_settings}
  reach_updateAContactV1: {effect: write, power: change_settings}
  reach_createContactsInBulkV1: {effect: write, power: change_settings}
  reach_createNewContactsV1: {effect: write, power: change_settings}
  reach_createANewContactSegmentV1: {effect: write, power: change_settings}
  reach_updateAProfileSegmentV1: {effect: write, power: change_settings}
  reach_createAProfileSegmentV1: {effect: write, power: change_settings}
  reach_assignAContactToATagV1: {effect: write, power: change_settings}
  reach_removeAContactFromATagV1: {effect: write, power: change_settings}
  reach_assignContactsToATagV1: {effect: write, power: change_settings}
  reach_removeContactsFromATagV1: {effect: write, power: change_settings}
  reach_renameATagV1: {effect: write, power: change_settings}
  reach_createOrFindTagsV1: {effect: write, power: change_settings}
  reach_createAnEmailTemplateV1: {effect: write, power: change_settings}
  VPS_restartProjectV1: {effect: write, power: change_settings}
  VPS_startProjectV1: {effect: write, power: change_settings}
  VPS_stopProjectV1: {effect: write, power: change_settings}
  VPS_activateFirewallV1: {effect: write, power: change_settings}
  VPS_deactivateFirewallV1: {effect: write, power: change_settings}
  VPS_createNewFirewallV1: {effect: write, power: change_settings}
  VPS_updateFirewallRuleV1: {effect: write, power: change_settings}
  VPS_replaceAllFirewallRulesInGroupV1: {effect: write, power: change_settings}
  VPS_createFirewallRuleV1: {effect: write, power: change_settings}
  VPS_syncFirewallToAllAssignedVMsV1: {effect: write, power: change_settings}
  VPS_syncFirewallV1: {effect: write, power: change_settings}
  VPS_attachPublicKeyV1: {effect: write, power: change_settings}
  VPS_createPublicKeyV1: {effect: write, power: change_settings}
  VPS_setHostnameV1: {effect: write, power: change_settings}
  VPS_installMonarxV1: {effect: write, power: change_settings}
  VPS_setNameserversV1: {effect: write, power: change_settings}
  VPS_createPTRRecordV1: {effect: write, power: change_settings}
  VPS_setPanelPasswordV1: {effect: write, power: change_settings}
  VPS_startRecoveryModeV1: {effect: write, power: change_settings}
  VPS_stopRecoveryModeV1: {effect: write, power: change_settings}
  VPS_restartVirtualMachineV1: {effect: write, power: change_settings}
  VPS_setRootPasswordV1: {effect: write, power: change_settings}
  VPS_setupPurchasedVirtualMachineV1: {effect: write, power: change_settings}
  VPS_createSnapshotV1: {effect: write, power: change_settings}
  VPS_startVirtualMachineV1: {effect: write, power: change_settings}
  VPS_stopVirtualMachineV1: {effect: write, power: change_settings}
  hosting_setAIOptionStatusV1: {effect: write, power: change_settings}
  hosting_detectWordPressInstallationsV1: {effect: write, power: change_settings}
  hosting_updateWordPressCoreV1: {effect: write, power: change_settings}
  hosting_purgeLiteSpeedCacheV1: {effect: write, power: change_settings}
  hosting_createLoginLinksV1: {effect: write, power: change_settings}
  hosting_toggleMaintenanceModeV1: {effect: write, power: change_settings}
  hosting_toggleMemcachedObjectCacheV1: {effect: write, power: change_settings}
  hosting_activateWordPressPluginV1: {effect: write, power: change_settings}
  hosting_deactivateWordPressPluginV1: {effect: write, power: change_settings}
  hosting_updateHostingerWordPressPluginV1: {effect: write, power: change_settings}
  hosting_updateWordPressPluginsV1: {effect: write, power: change_settings}
  hosting_activateWordPressThemeV1: {effect: write, power: change_settings}
  hosting_updateWordPressThemesV1: {effect: write, power: change_settings}
  agency-hosting_uninstallWebsiteSSLV1: {effect: delete, power: delete_resources}
  agency-hosting_deleteWebsiteCronJobV1: {effect: delete, power: delete_resources}
  agency-hosting_deleteWebsiteDatabaseV1: {effect: delete, power: delete_resources}
  agency-hosting_deleteWebsiteDatabaseUserV1: {effect: delete, power: delete_resources}
  agency-hosting_deleteWebsiteV1: {effect: delete, power: delete_resources}
  billing_deletePaymentMethodV1: {effect: delete, power: delete_resources}
  DNS_restoreDNSSnapshotV1: {effect: delete, power: delete_resources}
  DNS_deleteDNSRecordsV1: {effect: delete, power: delete_resources}
  DNS_resetDNSRecordsV1: {effect: delete, power: delete_resources}
  domains_deleteDomainForwardingV1: {effect: delete, power: delete_resources}
  domains_deleteWHOISProfileV1: {effect: delete, power: delete_resources}
  ecommerce_deleteAProductV1: {effect: delete, power: delete_resources}
  ecommerce_deleteStoreV1: {effect: delete, power: delete_resources}
  ecommerce_deleteAProductVariantV1: {effect: delete, power: delete_resources}
  hosting_deleteAccountCronJobV1: {effect: delete, power: delete_resources}
  hosting_deleteAccountDatabaseV1: {effect: delete, power: delete_resources}
  hosting_deleteDatabaseRemoteConnectionV1: {effect: delete, power: delete_resources}
  hosting_deleteWebsiteParkedDomainV1: {effect: delete, power: delete_resources}
  hosting_deleteWebsiteSubdomainV1: {effect: delete, power: delete_resources}
  hosting_deleteGitAutoDeploymentSettingsV1: {effect: delete, power: delete_resources}
  hosting_resetPHPExtensionsV1: {effect: delete, power: delete_resources}
  hosting_deleteWebsiteRedirectV1: {effect: delete, power: delete_resources}
  hosting_uninstallSSLV1: {effect: delete, power: delete_resources}
  hosting_deleteWebsiteV1: {effect: delete, power: delete_resources}
  mail_deleteAliasV1: {effect: delete, power: delete_resources}
  mail_revokeAPITokenV1: {effect: delete, power: delete_resources}
  mail_deleteAutoreplyV1: {effect: delete, power: delete_resources}
  mail_deleteCatchAllV1: {effect: delete, power: delete_resources}
  mail_deleteForwarderV1: {effect: delete, power: delete_resources}
  mail_deleteMailboxV1: {effect: delete, power: delete_resources}
  mail_deleteWebhookV1: {effect: delete, power: delete_resources}
  reach_deleteAContactV1: {effect: delete, power: delete_resources}
  reach_deleteAContactFieldV1: {effect: delete, power: delete_resources}
  reach_deleteAProfileContactV1: {effect: delete, power: delete_resources}
  reach_deleteAProfileSegmentV1: {effect: delete, power: delete_resources}
  reach_deleteATagV1: {effect: delete, power: delete_resources}
  reach_deleteFormV1: {effect: delete, power: delete_resources}
  VPS_deleteProjectV1: {effect: delete, power: delete_resources}
  VPS_deleteFirewallV1: {effect: delete, power: delete_resources}
  VPS_deleteFirewallRuleV1: {effect: delete, power: delete_resources}
  VPS_deletePostInstallScriptV1: {effect: delete, power: delete_resources}
  VPS_deletePublicKeyV1: {effect: delete, power: delete_resources}
  VPS_restoreBackupV1: {effect: delete, power: delete_resources}
  VPS_resetHostnameV1: {effect: delete, power: delete_resources}
  VPS_uninstallMonarxV1: {effect: delete, power: delete_resources}
  VPS_deletePTRRecordV1: {effect: delete, power: delete_resources}
  VPS_recreateVirtualMachineV1: {effect: delete, power: delete_resources}
  VPS_deleteSnapshotV1: {effect: delete, power: delete_resources}
  VPS_restoreSnapshotV1: {effect: delete, power: delete_resources}
  hosting_deleteWordPressInstallationV1: {effect: delete, power: delete_resources}
  hosting_uninstallWordPressPluginsV1: {effect: delete, power: delete_resources}
  hosting_uninstallWordPressThemesV1: {effect: delete, power: delete_resources}
  billing_createPurchaseOrderV1: {effect: money, power: purchases}
  billing_enableAutoRenewalV1: {effect: money, power: purchases}
  billing_renewSubscriptionV1: {effect: money, power: purchases}
  domains_purchaseNewDomainV1: {effect: money, power: purchases}
  ecommerce_cancelAnOrderV1: {effect: money, power: purchases}
  VPS_purchaseNewVirtualMachineV1: {effect: money, power: purchases}
