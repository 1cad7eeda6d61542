"""The attributes by which a launch template or an Auto Scaling group chooses instance types."""

from typing import Annotated

from apis.markers import ZeroIsMeant
from apis.model import Model


class IntegerRange(Model):
    max: Annotated[int | None, ZeroIsMeant] = None
    min: Annotated[int | None, ZeroIsMeant] = None


class NumberRange(Model):
    max: Annotated[float | None, ZeroIsMeant] = None
    min: float | None = None


class InstanceAttributes(Model):
    acceleratorCount: IntegerRange | None = None
    acceleratorManufacturers: list[str] | None = None
    acceleratorNames: list[str] | None = None
    acceleratorTotalMemoryMiB: IntegerRange | None = None
    acceleratorTypes: list[str] | None = None
    allowedInstanceTypes: list[str] | None = None
    bareMetal: str | None = None
    baselineEBSBandwidthMbps: IntegerRange | None = None
    burstablePerformance: str | None = None
    cpuManufacturers: list[str] | None = None
    excludedInstanceTypes: list[str] | None = None
    instanceGenerations: list[str] | None = None
    localStorage: str | None = None
    localStorageTypes: list[str] | None = None
    memoryGiBPerVCPU: NumberRange | None = None
    memoryMiB: IntegerRange | None = None
    networkBandwidthGbps: NumberRange | None = None
    networkInterfaceCount: IntegerRange | None = None
    onDemandMaxPricePercentageOverLowestPrice: Annotated[int | None, ZeroIsMeant] = None
    requireHibernateSupport: bool | None = None
    spotMaxPricePercentageOverLowestPrice: Annotated[int | None, ZeroIsMeant] = None
    totalLocalStorageGB: NumberRange | None = None
    vCPUCount: IntegerRange | None = None
