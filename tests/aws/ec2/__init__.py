from tests.aws.ec2.instances import Instances
from tests.aws.ec2.networks import Networks


class Ec2(Instances, Networks):
    pass


SERVICE = Ec2
